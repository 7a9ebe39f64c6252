import { accept, quote, refuse, type Outcome } from "./outcome.ts";
import { LARGEST_SEED } from "./random.ts";
import type { Rules, Shape } from "./rules.ts";

/** A rule set with its modes. A mode is a named preset of settings, tuning numbers included. */
export interface Game<G extends Shape> {
  readonly title: string;
  readonly rules: Rules<G>;
  readonly modes: Readonly<Record<string, G["settings"]>>;
  /** The settings that a URL may change, and the values that it may give them. */
  readonly options: Readonly<Record<string, readonly string[]>>;
  /** The settings that make no difference to which scores are ranked together. */
  readonly unranked: readonly string[];
}

/** What a player chose to play. */
export interface Setup<G extends Shape> {
  readonly mode: string;
  readonly settings: G["settings"];
  /** Without one, every run draws its own. */
  readonly seed: number | undefined;
}

/** Mail and social apps add these to any link that passes through them. */
const TRACKING = /^(utm_\w+|fbclid|gclid)$/;

/** Reads a URL's query, such as `mode=classic&seed=42&check=line`. */
export function readSetup<G extends Shape>(
  game: Game<G>,
  query: Iterable<readonly [string, string]>,
): Outcome<Setup<G>> {
  const choices = new Map([["mode", Object.keys(game.modes)], ...Object.entries(game.options)]);
  const chosen: Record<string, string> = {};
  let seed: number | undefined;
  for (const [rawName, rawValue] of query) {
    const [name, value] = [rawName.trim().toLowerCase(), rawValue.trim().toLowerCase()];
    const allowed = choices.get(name);
    if (name === "seed") {
      seed = /^\d+$/.test(value) ? Number(value) : NaN;
      if (!(seed <= LARGEST_SEED))
        return refuse(`The seed ${quote(rawValue)} is not a whole number from 0 to ${LARGEST_SEED}.`);
    } else if (allowed) {
      if (!allowed.includes(value))
        return refuse(`${game.title} has no ${name} called ${quote(rawValue)}. Try ${allowed.join(" or ")}.`);
      chosen[name] = value;
    } else if (!TRACKING.test(name)) {
      const known = [...choices.keys(), "seed"].join(", ");
      return refuse(`${game.title} has no option called ${quote(rawName)}. Its options are: ${known}.`);
    }
  }
  const { mode = "classic", ...options } = chosen;
  return accept({ mode, seed, settings: Object.assign({}, game.modes[mode], options) });
}
