import { gzipSync } from "node:zlib";
import type { Browser, Response } from "@playwright/test";
import { GAMES } from "../src/games/list.ts";
import { visit } from "../tests/browser/drivers.ts";
import type { Figures } from "./figures.ts";

async function kilobytes(replies: readonly Response[]): Promise<number> {
  const sizes = await Promise.all(replies.map(async (reply) => gzipSync(await reply.body()).length));
  return Math.round(sizes.reduce((sum, size) => sum + size, 0) / 100) / 10;
}

/** All that a first visit to each game fetches, gzipped. */
export async function bytes(browser: Browser, baseURL: string): Promise<Figures> {
  const figures: Figures = {};
  for (const { title, rules } of GAMES) {
    const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
    const replies: Response[] = [];
    page.on("response", (reply) => replies.push(reply));
    await visit(page, `#/${rules.game}`);
    await page.waitForLoadState("networkidle");
    figures[title] = {
      "script kB": await kilobytes(replies.filter((reply) => reply.request().resourceType() === "script")),
      "in all kB": await kilobytes(replies),
      budget: "110 and 200",
    };
    await page.close();
  }
  return figures;
}
