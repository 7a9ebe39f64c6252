import * as v from "valibot";
import type { Setup } from "../../core/game.ts";
import { beats, type Result, type Shape } from "../../core/rules.ts";
import { kept } from "./kept.ts";

const result = v.object({ score: v.number(), right: v.number(), wrong: v.number() });

export const bests$ = kept<Readonly<Record<string, Result>>>("bests", v.record(v.string(), result), {});

/** Scores are ranked only among equal presets. */
export function rankOf<G extends Shape>(name: string, { mode, settings }: Setup<G>, preset: unknown): string {
  return JSON.stringify(settings) === JSON.stringify(preset)
    ? `${name} ${mode}`
    : `${name} ${JSON.stringify(settings)}`;
}

/** Keeps the result if it is a new best, and says whether it was. */
export function offerResult(rank: string, result: Result): boolean {
  const best = bests$.value[rank];
  if (result.score === 0 || (best && !beats(result, best))) return false;
  bests$.next({ ...bests$.value, [rank]: result });
  return true;
}
