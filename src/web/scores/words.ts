import { variantOf } from "../../core/board.ts";
import type { Replay } from "../../core/replay.ts";
import { gameNamed } from "../../games/list.ts";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function showTime(instant: string): string {
  return TIME.format(new Date(instant));
}

export function showDate(instant: string): string {
  return DATE.format(new Date(instant));
}

/** "Classic", or "Classic, check: line". */
export function modeName(replay: Replay): string {
  const mode = replay.mode.charAt(0).toUpperCase() + replay.mode.slice(1);
  return [mode, variantOf(gameNamed(replay.game), replay).replaceAll("=", ": ")].filter(Boolean).join(", ");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
