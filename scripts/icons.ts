// Draws public/icon.svg as the PNGs that home screens need. They fill their square, since each system cuts its own shape.
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.ts";

const icon = await readFile("public/icon.svg", "utf8");
const browser = await chromium.launch(launchOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>body { margin: 0; background: #2e2964 } svg { width: 100%; height: 100%; display: block }</style>${icon}`,
  );
  await page.screenshot({ path: `public/icon-${size}.png` });
}
await browser.close();
