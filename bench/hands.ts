// A good player of each game, one key at a time.
import type { Page } from "@playwright/test";
import { solve } from "../src/arithmetic/computing/forms/solve.ts";
import { simon } from "../src/games/simon/game.ts";
import { PADS, type Settings } from "../src/games/simon/rules/types.ts";
import { falling } from "../tests/browser/drivers.ts";
import { Player } from "../tests/support/player.ts";

/** The next key to press, if any. */
export type Hand = () => Promise<string | undefined>;

export const NO_HAND: Hand = () => Promise.resolve(undefined);

/** It reads the field again only when it runs out of answers, since reading costs main-thread time too. */
export async function answering(page: Page, keysFor: (question: string) => string[]): Promise<Hand> {
  const read = async (): Promise<string[]> => (await falling(page)).flatMap(keysFor);
  let presses = await read();
  return async () => (presses = presses.length > 0 ? presses : await read()).shift();
}

/** For a question that is answered on the switches, and fired. */
export function keysForRow(question: string): string[] {
  const answer = solve(question)?.answer;
  if (answer?.kind !== "binary") throw new Error(`${question} is not answered on the switches.`);
  return [...Array.from(answer.digits).flatMap((bit, at) => (bit === "1" ? `${at + 1}` : [])), "Enter"];
}

/** The keys of each of Simon's turns, found by winning the game without a browser. */
export function simonsTurns(settings: Settings, seed: number): string[][] {
  const player = new Player(simon.rules, settings, seed);
  const turns: string[][] = [];
  while (player.until(({ phase }) => ["listening", "won"].includes(phase.kind)).state.phase.kind !== "won") {
    const { series, settings: round } = player.state;
    const pads = round.backwards ? series.toReversed() : series;
    turns.push(pads.map((pad) => String(PADS.indexOf(pad) + 1)));
    for (const pad of pads) player.play({ kind: "press", pad });
  }
  return turns;
}

/** It uses `turns` up, and rests while a series is shown. */
export function repeating(page: Page, turns: string[][]): Hand {
  const isListening = (): boolean => document.querySelector("[data-phase=listening]") !== null;
  let presses: string[] = [];
  return async () => {
    if (presses.length === 0 && (await page.evaluate(isListening))) presses = turns.shift() ?? [];
    return presses.shift();
  };
}
