import Papa from "papaparse";
import { variantOf } from "../core/board.ts";
import { accuracy } from "../core/rules.ts";
import { gameNamed } from "../games/list.ts";
import type { Backup } from "./backup.ts";
import { nameOf } from "./profile.ts";

const COLUMNS =
  "player,started,started (UTC),game,mode,options,seed,score,right,wrong,accuracy (%),seconds,finished,daily,id";

/** `2027-01-11 10:00:00`, which spreadsheets read as a date in any language. */
function forSpreadsheet(date: Date, minutesBehindUtc: number): string {
  return new Date(date.getTime() - minutesBehindUtc * 60_000).toISOString().slice(0, 19).replace("T", " ");
}

/** Excel needs the byte order mark to read UTF-8, and would run a name that starts with = as a formula. */
export function writeRunsCsv({ profiles, runs }: Pick<Backup, "profiles" | "runs">): string {
  const names = new Map(profiles.map((profile) => [profile.id, nameOf(profile)]));
  const data = runs.map(({ profile, day, replay }) => {
    const { result } = replay;
    const started = new Date(replay.startedAt);
    const game = gameNamed(replay.game);
    return [
      names.get(profile),
      forSpreadsheet(started, started.getTimezoneOffset()),
      forSpreadsheet(started, 0),
      game.title,
      replay.mode,
      variantOf(game, replay),
      replay.seed,
      result.score,
      result.right,
      result.wrong,
      accuracy(result),
      Math.round(replay.duration / 1000),
      result.finished ? "yes" : "no",
      day === undefined ? "no" : "yes",
      replay.id,
    ];
  });
  return `\ufeff${Papa.unparse([COLUMNS.split(","), ...data], { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
