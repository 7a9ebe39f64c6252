import type { Game, Setup } from "./game.ts";
import { dice, LARGEST_SEED } from "./random.ts";
import type { Shape } from "./rules.ts";

type Played = Pick<Setup<Shape>, "mode" | "settings">;

/** The same text for equal settings, whatever the order of their keys. */
function fingerprint(settings: unknown, without: readonly string[]): string {
  return JSON.stringify(settings, (key, value: unknown) => {
    if (without.includes(key)) return undefined;
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Scores are ranked only among equal settings, and this names such a set. It is stored, so it must not change. */
export function boardOf<G extends Shape>({ rules, unranked }: Game<G>, { mode, settings }: Played): string {
  return `${rules.game} ${mode} ${dice(0, fingerprint(settings, unranked), 0)(0, LARGEST_SEED).toString(36)}`;
}

/** How settings differ from their mode's: not at all (""), by options as a URL gives them, or in other ways. */
export function variantOf<G extends Shape>(game: Game<G>, { mode, settings }: Played): string {
  const preset = game.modes[mode];
  const options = Object.keys(game.options);
  const free = [...game.unranked, ...options];
  if (fingerprint(settings, free) !== fingerprint(preset, free)) return "custom";
  const valueIn = (of: unknown, option: string): string => String((of as Record<string, unknown>)[option]);
  return options
    .filter((option) => valueIn(settings, option) !== valueIn(preset, option))
    .map((option) => `${option}=${valueIn(settings, option)}`)
    .join("&");
}
