import { nth } from "../../src/core/nth.ts";
import { GAMES } from "../../src/games/list.ts";
import { toStored, type StoredRun } from "../../src/web/storage/stored-run.ts";
import type { Page } from "@playwright/test";
import { putRecords, visit } from "../browser/drivers.ts";
import { botReplay } from "./bots.ts";

export const VETERAN = { id: "veteran", name: "Robin", colour: "blue" } as const;

const AN_HOUR = 3_600_000;
const BATCH = 500;

/** Full-length runs of every Classic, an hour apart, newest first. */
export function longHistory(count: number): readonly StoredRun[] {
  const models = [1, 2, 3].flatMap((seed) =>
    GAMES.map((game) => toStored(game, { profile: VETERAN.id, replay: botReplay(game, seed) })),
  );
  return Array.from({ length: count }, (_, index) => {
    const model = nth(models, index % models.length);
    const [id, at] = [`run-${index}`, model.at - index * AN_HOUR];
    return { ...model, id, at, replay: { ...model.replay, id, startedAt: new Date(at).toISOString() } };
  });
}

/** Leaves the browser on Scores, with runs that nothing has folded yet. */
export async function storeLongHistory(page: Page, count: number): Promise<void> {
  const runs = longHistory(count);
  await visit(page, "#/scores");
  await page.getByText("History").waitFor();
  for (let first = 0; first < count; first += BATCH)
    await putRecords(page, { profiles: [VETERAN], runs: runs.slice(first, first + BATCH) });
  await page.reload();
  await page.getByText(VETERAN.name).waitFor();
}
