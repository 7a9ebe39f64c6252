import { gzipSync } from "node:zlib";
import type { Browser, Page, Response } from "@playwright/test";
import { GAMES } from "../src/games/list.ts";
import { visit } from "../tests/browser/drivers.ts";
import type { Figures } from "./figures.ts";
import { LANGUAGES } from "../src/web/ui/language/languages.ts";

interface Bytes {
  readonly script: number;
  readonly inAll: number;
}

/** docs/performance.md gives the reasons. */
export const BUDGET: Bytes = { script: 120_000, inAll: 200_000 };

async function gzipped(replies: readonly Response[]): Promise<number> {
  const sizes = await Promise.all(replies.map(async (reply) => gzipSync(await reply.body()).length));
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** All that a new page fetches for a game's Classic, gzipped. */
export async function bytesBefore(
  page: Page,
  game: string,
  language = "en",
): Promise<Bytes & { readonly words: number }> {
  const replies: Response[] = [];
  page.on("response", (reply) => replies.push(reply));
  await visit(page, `#/${game}?lang=${language}`);
  await page.waitForLoadState("networkidle");
  const scripts = replies.filter((reply) => reply.request().resourceType() === "script");
  const words = replies.filter((reply) => reply.url().includes("/words/"));
  return { script: await gzipped(scripts), words: await gzipped(words), inAll: await gzipped(replies) };
}

function kilobytes(count: number): number {
  return Math.round(count / 100) / 10;
}

export async function bytes(browser: Browser, baseURL: string): Promise<Figures> {
  const figures: Figures = {};
  for (const { title, name } of GAMES) {
    const all = [];
    for (const { code } of LANGUAGES) {
      const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
      all.push(await bytesBefore(page, name, code));
      await page.close();
    }
    const most = (sizes: readonly number[]): number => kilobytes(Math.max(...sizes));
    figures[title] = {
      "script kB": most(all.map(({ script }) => script)),
      "largest words kB": most(all.map(({ words }) => words)),
      "in all kB": most(all.map(({ inAll }) => inAll)),
      budget: `${kilobytes(BUDGET.script)} and ${kilobytes(BUDGET.inAll)}`,
    };
  }
  return figures;
}
