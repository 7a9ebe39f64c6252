import * as v from "valibot";
import type { Day } from "../core/daily.ts";
import { message, type Message } from "../core/message.ts";
import { accept, refuse, type Outcome } from "../core/outcome.ts";
import { idSchema } from "../core/replay-schema.ts";
import type { Replay } from "../core/replay.ts";
import { whole } from "../core/schema.ts";
import { check, checkLabel } from "../core/check.ts";
import { verify } from "../core/verify.ts";
import { GAMES } from "../games/list.ts";
import { readJson } from "./encodings/json.ts";
import { taskRecordSchema, type TaskRecord } from "./hand-ins/task-record.ts";
import { savedListSchema, type SavedList } from "./lists/saved-list.ts";
import { profileSchema, type Profile } from "./profile.ts";

/** Ten runs a day for a year are about 60 MB. */
export const BACKUP_LIMITS = {
  bytes: 400_000_000,
  runs: 100_000,
  profiles: 1000,
  lists: 1000,
  tasks: 10_000,
  handIns: 100_000,
} as const;

/** A replay and whose it is. */
export interface OwnedRun {
  readonly profile: string;
  /** The day whose daily run it was, if it was one. */
  readonly day?: Day | undefined;
  /** The class's work that it was played for. */
  readonly assignment?: string | undefined;
  /** The task that it was played for, as its address labels it. */
  readonly task?: string | undefined;
  readonly replay: Replay;
}

/** What a game was set for. A game in another site's frame is set, and is for nothing. */
export type PlayedFor = Pick<OwnedRun, "assignment" | "task">;

/** Everything that the arcade keeps. docs/formats.md describes it. */
export interface Backup {
  readonly profiles: readonly Profile[];
  /** The profile that was playing. */
  readonly current: string;
  readonly volumes: { readonly muted: boolean; readonly effects: number; readonly music: number };
  readonly lists?: readonly SavedList[];
  /** What a teacher has handed out, and the codes of the hand-ins that they have collected. */
  readonly tasks?: readonly TaskRecord[];
  readonly handIns?: readonly string[];
  readonly runs: readonly OwnedRun[];
}

const shell = v.object({
  version: v.literal(1),
  profiles: v.array(profileSchema),
  current: idSchema,
  volumes: v.object({ muted: v.boolean(), effects: whole(0, 100), music: whole(0, 100) }),
  lists: v.optional(v.array(savedListSchema)),
  tasks: v.optional(v.array(taskRecordSchema)),
  handIns: v.optional(v.array(v.string())),
  runs: v.array(
    v.object({
      profile: idSchema,
      day: v.optional(whole(-1_000_000, 3_000_000)),
      assignment: v.optional(idSchema),
      task: v.optional(v.string()),
      replay: v.unknown(),
    }),
  ),
});

/**
 * One file, unless that would be too large to restore. Each is in pieces, a run to a line, so that no one string need
 * hold it all. `room` is in characters, and leaves a margin for those that take several bytes.
 */
export function writeBackups({ runs, ...rest }: Backup, room = BACKUP_LIMITS.bytes * 0.9): string[][] {
  const opening = `${JSON.stringify({ format: "nibble-backup", version: 1, ...rest }).slice(0, -1)},"runs":[`;
  let lines: string[] = [];
  let size = 0;
  const files = [lines];
  for (const { profile, day, assignment, task, replay } of runs) {
    const line = JSON.stringify({ profile, day, assignment, task, replay });
    if (lines.length === BACKUP_LIMITS.runs || (size > 0 && opening.length + size + line.length > room)) {
      files.push((lines = []));
      size = 0;
    }
    lines.push(`${size > 0 ? "," : ""}\n${line}`);
    size += line.length;
  }
  return files.map((file) => [opening, ...file, "\n]}\n"]);
}

const TOO_MANY = {
  runs: (count, limit) => message("The backup has {count} games; the limit is {limit}.", { count, limit }),
  profiles: (count, limit) =>
    message("The backup has {count} players; the limit is {limit}.", { count, limit }),
  lists: (count, limit) => message("The backup has {count} lists; the limit is {limit}.", { count, limit }),
  tasks: (count, limit) =>
    message("The backup has {count} pieces of work; the limit is {limit}.", { count, limit }),
  handIns: (count, limit) =>
    message("The backup has {count} hand-ins; the limit is {limit}.", { count, limit }),
} satisfies Record<string, (count: number, limit: number) => Message>;

function checkSize(input: unknown): Outcome<unknown> {
  for (const part of ["runs", "profiles", "lists", "tasks", "handIns"] as const) {
    const list = (input as Record<string, unknown>)[part];
    if (Array.isArray(list) && list.length > BACKUP_LIMITS[part])
      return refuse(TOO_MANY[part](list.length, BACKUP_LIMITS[part]), "too-large");
  }
  return accept(input);
}

/** Verifies every run. `between` is awaited after each, so that a page can stay alive and show progress. */
export async function readBackup(
  file: string | Uint8Array,
  between: (done: number, all: number) => Promise<void> = () => Promise.resolve(),
): Promise<Outcome<Backup>> {
  const json = readJson(file, "backup", BACKUP_LIMITS.bytes);
  const labelled = json.ok ? checkLabel(json.value, "backup", 1) : json;
  const sized = labelled.ok ? checkSize(labelled.value) : labelled;
  // For translators: A label for a backup file, in “{subject} has no {part}.” and the like.
  const checked = sized.ok ? check(shell, sized.value, message("The backup")) : sized;
  if (!checked.ok) return checked;

  const { profiles, current, volumes, lists, tasks, handIns } = checked.value;
  const owners = new Set(profiles.map(({ id }) => id));
  if (owners.size < profiles.length) return refuse(message("The backup lists one player twice."));
  if (!owners.has(current)) return refuse(message("The backup’s current player is not among its players."));

  const runs: OwnedRun[] = [];
  for (const run of checked.value.runs) {
    const number = runs.length + 1;
    if (!owners.has(run.profile))
      return refuse(message("Game {number} in the backup belongs to none of its players.", { number }));
    const verified = verify(GAMES, run.replay);
    if (!verified.ok)
      return refuse(
        message("Game {number} in the backup: {problem}", { number, problem: verified.problem }),
        verified.cause,
      );
    runs.push({ ...run, replay: verified.value.replay });
    await between(runs.length, checked.value.runs.length);
  }
  return accept({ profiles, current, volumes, lists, tasks, handIns, runs });
}
