import { modeNamed, type Game } from "./game.ts";
import { optionsOf } from "./mode.ts";
import { dice, LARGEST_SEED } from "./random.ts";
import type { Replay } from "./replay.ts";
import type { GameTypes } from "./rules.ts";
import { readSetup } from "./setup.ts";
import { slowedBy, slownessOf } from "./slow.ts";

export type ModeAndSettings = Pick<Replay, "mode" | "settings">;

/** The same text for equal settings, whatever the order of their keys. */
export function fingerprint(settings: unknown, without: readonly string[]): string {
  return JSON.stringify(settings, (key, value: unknown) => {
    if (without.includes(key)) return undefined;
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Scores are ranked only among equal settings, and this names such a set. It is stored, so it must not change. */
export function boardOf(game: Game<GameTypes>, { mode, settings }: ModeAndSettings): string {
  const roll = dice(0, fingerprint(settings, game.unranked), 0);
  const hash = roll(0, LARGEST_SEED).toString(36);
  return `${game.name} ${mode} ${hash}`;
}

/** Whether a run was played with these settings, at whatever speed. */
export function isAlike(game: Game<GameTypes>, played: ModeAndSettings, wanted: ModeAndSettings): boolean {
  const settings = slowedBy(played.settings, slownessOf(wanted.settings));
  return boardOf(game, { mode: played.mode, settings }) === boardOf(game, wanted);
}

/** The options, as a query, that turn this preset into these settings. Undefined if none can. */
function optionsFrom(preset: unknown, game: Game<GameTypes>, played: ModeAndSettings): string | undefined {
  const mode = modeNamed(game, played.mode);
  const changed = Object.entries(optionsOf(mode))
    .filter(([, option]) => option.show(played.settings) !== option.show(preset))
    .map(([name, option]) => [name, option.show(played.settings)] as const);
  const offered = readSetup(game, [["mode", played.mode], ...changed], preset);
  const ignored = mode.takesLists ? [...game.unranked, "list"] : game.unranked;
  const isSame =
    offered.ok && fingerprint(offered.value.settings, ignored) === fingerprint(played.settings, ignored);
  return isSame ? changed.map((option) => option.join("=")).join("&") : undefined;
}

/** The variant of settings that no release of the arcade has offered. */
export const CUSTOM = "custom";

/**
 * How settings differ from their mode's preset, today's or a former one: not at all (""), by options as a URL gives
 * them, or in other ways (`CUSTOM`).
 */
export function variantOf(game: Game<GameTypes>, played: ModeAndSettings): string {
  const { preset, formerPresets } = modeNamed(game, played.mode);
  for (const candidate of [preset, ...formerPresets]) {
    const options = optionsFrom(candidate, game, played);
    if (options !== undefined) return options;
  }
  return CUSTOM;
}

/** Whether only an earlier release offered these settings. */
export function isFromFormerPreset(game: Game<GameTypes>, played: ModeAndSettings): boolean {
  const { preset, formerPresets } = modeNamed(game, played.mode);
  const comesFrom = (candidate: unknown): boolean => optionsFrom(candidate, game, played) !== undefined;
  return formerPresets.some(comesFrom) && !comesFrom(preset);
}
