// A run, the name of who played it and the task that it is for, as one link. docs/formats.md describes its code.
import * as v from "valibot";
import { check } from "../../core/check.ts";
import { message } from "../../core/message.ts";
import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import { listIn, withList, type QuestionList } from "../../core/question-list.ts";
import { REPLAY_LIMITS, type Replay } from "../../core/replay.ts";
import { whole } from "../../core/schema.ts";
import { verify } from "../../core/verify.ts";
import { GAMES } from "../../games/list.ts";
import { SETUP_FIELDS } from "../encodings/packed-run.ts";
import { openCode, writeCode } from "../encodings/packing.ts";
import { loosen, tighten, tightRun } from "../encodings/tight-run.ts";
import { stampOf } from "../lists/saved-list.ts";
import { labelSchema, lineOfText, type TaskLabel } from "./label.ts";

export const HAND_IN_LIMITS = {
  name: 60,
  link: 1999,
  characters: 400_000,
  bytes: REPLAY_LIMITS.bytes,
} as const;

/** What stands between an arcade's address and the code. */
export const HAND_IN_PATH = "#/collect?run=";

export interface HandIn {
  readonly name: string;
  readonly task: TaskLabel;
  readonly replay: Replay;
}

const MINUTE = 60_000;
const LAST_MINUTE = Date.UTC(9999, 0) / MINUTE;

const payload = v.object({
  name: lineOfText(HAND_IN_LIMITS.name),
  task: labelSchema,
  minute: whole(0, LAST_MINUTE),
  ...SETUP_FIELDS,
  settings: v.record(v.string(), v.unknown()),
  /** The stamp of a list that was left out of the settings. */
  list: v.optional(v.string()),
  run: tightRun,
});

export function writeHandIn({ name, task, replay }: HandIn, leavesListOut = false): Promise<string> {
  const { game, rules, mode, seed } = replay;
  const list = leavesListOut ? listIn(replay.settings) : undefined;
  const settings = list ? withList(replay.settings, undefined) : replay.settings;
  const minute = Math.floor(Date.parse(replay.startedAt) / MINUTE);
  const played = { game, rules, mode, seed, settings, list: list && stampOf(list), run: tighten(replay) };
  return writeCode(JSON.stringify({ name, task, minute, ...played }));
}

/** Undefined if mail and chat would cut it. A long list is left out, since the teacher has it. */
export async function handInLink(handIn: HandIn, arcade: string): Promise<string | undefined> {
  for (const leavesListOut of [false, true]) {
    const link = arcade + HAND_IN_PATH + (await writeHandIn(handIn, leavesListOut));
    if (link.length <= HAND_IN_LIMITS.link) return link;
  }
  return undefined;
}

/** A file is text with the whole link in it, however long that is. */
export async function handInFile(handIn: HandIn, arcade: string): Promise<string> {
  return `${handIn.name}\r\n${handIn.task.title}\r\n${arcade}${HAND_IN_PATH}${await writeHandIn(handIn)}\r\n`;
}

/** Verifies the run. `lists` are those of the tasks that are known, by their stamps. */
export async function readHandIn(
  code: string,
  lists: ReadonlyMap<string, QuestionList> = new Map(),
): Promise<Outcome<HandIn>> {
  const opened = await openCode(code, "hand-in", HAND_IN_LIMITS);
  // For translators: A label for a pupil’s handed-in game, in “{subject} has no {part}.” and the like.
  const checked = opened.ok ? check(payload, opened.value, message("The hand-in")) : opened;
  if (!checked.ok) return checked;
  const { name, task, minute, list: stamp, run, ...played } = checked.value;
  const list = stamp === undefined ? undefined : lists.get(stamp);
  if (stamp !== undefined && !list)
    return refuse(
      message(
        "This hand-in’s questions were too long for its link. Give the work’s link first, then collect it again.",
      ),
    );
  const verified = verify(
    GAMES,
    loosen(run, {
      ...played,
      settings: list ? withList(played.settings, list) : played.settings,
      id: "hand-in",
      startedAt: new Date(minute * MINUTE).toISOString(),
    }),
  );
  return verified.ok ? accept({ name, task, replay: verified.value.replay }) : verified;
}
