import { dice, pick } from "../../core/random.ts";
import type { Millis } from "../../core/rules.ts";
import { coveredAt } from "./descent.ts";
import { COLUMNS, type State } from "./types.ts";

/**
 * A column rests while this many other targets spawn. Two in one column are then at least a third of the
 * field apart, which the view keeps larger than a target.
 */
const COLUMN_REST = 3;

const ALL_COLUMNS = Array.from({ length: COLUMNS }, (_, column) => column);

/** Adds the next target: never 00, which the empty row would match, and never the last value again. */
export function withNextTarget(state: State, at: Millis): State {
  const { settings, recent } = state;
  const last = recent.at(-1);
  const id = last ? last.id + 1 : 0;
  const roll = dice(state.seed, "target", id);
  const value = last ? 1 + ((last.value + roll(0, 253)) % 255) : roll(1, 255);
  const rested = ALL_COLUMNS.filter((column) => recent.every((target) => target.column !== column));
  const target = { id, value, column: pick(roll, rested), origin: coveredAt(state.descent, at) };
  return {
    ...state,
    targets: [...state.targets, target],
    recent: [...recent, target].slice(-COLUMN_REST),
    spawnAt: at + roll(settings.shortestSpawnGap, settings.longestSpawnGap),
  };
}
