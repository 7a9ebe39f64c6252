import * as v from "valibot";
import { LONGEST_ANSWER } from "../../../arithmetic/numbers/notation.ts";
import type { Millis, Rules, Step } from "../../../core/rules.ts";
import { land, submit, type } from "./answers.ts";
import { boxDueAt, nextBox, spawnDueAt, unsolved, withBox, withoutBox } from "./field.ts";
import { end, nextLevel, start } from "./levels.ts";
import { atTempo } from "./pace.ts";
import { timedSettingsSchema } from "./timed-schema.ts";
import type { MathMagician, Move, State } from "./types.ts";

/** A full field skips a beat. */
function spawn(before: State, at: Millis): Step<MathMagician> {
  const state = { ...before, spawnAt: at + atTempo(before, before.settings.spawnGap) };
  if (unsolved(state).length >= state.settings.mostUnsolved) return { state, events: [] };
  const box = nextBox(state, at);
  return { state: withBox(state, box), events: [{ kind: "spawned", question: box.question }] };
}

function dueAt(state: State): Millis | undefined {
  if (state.phase === "ended") return undefined;
  return state.boxes.reduce(
    (due, box) => Math.min(due, boxDueAt(box)),
    Math.min(state.levelEndsAt, spawnDueAt(state)),
  );
}

function elapse(state: State, at: Millis): Step<MathMagician> {
  if (state.levelEndsAt <= at) return nextLevel(state, at);
  const box = state.boxes.find((candidate) => boxDueAt(candidate) <= at);
  if (!box) return spawn(state, at);
  return box.done ? { state: withoutBox(state, box, at), events: [] } : land(state, box, at);
}

/** With no question shown, there is nothing to answer. */
function play(state: State, move: Move, at: Millis): Step<MathMagician> {
  if (state.phase === "playing" && move.kind === "end") return end(state);
  const oldest = state.boxes.find(({ done }) => !done);
  if (!oldest || move.kind === "pass") return { state, events: [] };
  return move.kind === "type" ? type(state, move.text, at) : submit(state, oldest, at);
}

/** In an exam the timer that the player sees starts anew with each question. */
function timedFrom({ settings, boxes }: State): Millis {
  return settings.kind === "exam" ? (boxes.at(-1)?.spawnedAt ?? 0) : 0;
}

/** Timed levels of falling boxes, which is all that Classic needs. rules.ts adds the other ways to play. */
export const fallingRules: Rules<MathMagician> = {
  game: "mathmagician",
  version: 1,
  settings: timedSettingsSchema,
  move: v.variant("kind", [
    v.strictObject({ kind: v.literal("type"), text: v.pipe(v.string(), v.maxLength(LONGEST_ANSWER)) }),
    v.strictObject({ kind: v.picklist(["submit", "end", "pass"]) }),
  ]),
  start,
  dueAt,
  elapse,
  play,
  timedFrom,
  stage: ({ phase }) => (phase === "ended" ? "over" : "active"),
  result: ({ score, solved, wrong }) => ({ score, right: solved, wrong }),
};
