import Papa from "papaparse";
import { variantOf } from "../core/board.ts";
import { accuracy } from "../core/rules.ts";
import { gameNamed } from "../games/list.ts";
import type { Backup } from "./backup.ts";
import { nameOf } from "./profile.ts";

const COLUMNS =
  "player,started (UTC),game,mode,options,seed,score,right,wrong,accuracy (%),seconds,finished,daily,id";

/** Excel needs the byte order mark to read UTF-8, and would run a name that starts with = as a formula. */
export function writeRunsCsv({ profiles, runs }: Pick<Backup, "profiles" | "runs">): string {
  const names = new Map(profiles.map((profile) => [profile.id, nameOf(profile)]));
  const data = runs.map(({ profile, day, replay }) => {
    const { result } = replay;
    const game = gameNamed(replay.game);
    return [
      names.get(profile),
      replay.startedAt.slice(0, 19).replace("T", " "),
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
