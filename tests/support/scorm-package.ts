import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { plainHost } from "../browser/other-site.ts";
import { nibble } from "./classroom.ts";

/** Serves a package of MathMagician's Classic, unpacked. */
export function packageHost(language = "en") {
  const folder = mkdtempSync(join(tmpdir(), "nibble-package-"));
  const zip = join(folder, "task.zip");
  nibble(["scorm", `#/mathmagician?task=Friday+sums&lang=${language}`, zip, "--goal", "20"]);
  const files = unzipSync(readFileSync(zip));
  rmSync(folder, { recursive: true });
  return plainHost((path) => files[path]);
}

/** Opens that package, in the language of the page before, in a window that is its learning platform too, for as long as `use` takes. */
export async function withPackage(page, use) {
  const runtime = readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8");
  await page.addInitScript(`${runtime};window.API = new Scorm12API({ logLevel: 5 });`);
  const host = await packageHost((await page.evaluate(() => document.documentElement.lang)) || undefined);
  try {
    await page.goto(host.url);
    await page.locator("[data-game]").waitFor();
    await use();
  } finally {
    await page.goto("about:blank");
    await host.close();
  }
}
