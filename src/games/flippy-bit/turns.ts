import { showAnswer } from "../../arithmetic/questions.ts";
import { problemOf } from "../../arithmetic/syllabus/problems.ts";
import type { Millis, Rules } from "../../core/rules.ts";
import type { Log } from "../../core/run.ts";
import { watch } from "../../core/timeline.ts";
import { noteKey, noteWait, stopwatchFrom, timesOn, type Stopwatch, type Turn } from "../../core/turns.ts";
import { hex } from "./rules/byte.ts";
import { isQuiz, itemInFocus } from "./rules/quiz.ts";
import { isInHex } from "./rules/spawn.ts";
import type { FlippyBit, State, Target } from "./rules/types.ts";
import { onPath } from "./targets.ts";

interface Effort {
  readonly clock: Stopwatch;
  /** The row as the question came up, and as it was left. */
  readonly firstRow: number;
  lastRow: number;
  flips: number;
  hasErred?: boolean;
  leftAt?: Millis;
}

function effortFrom(row: number, at: Millis): Effort {
  return { clock: stopwatchFrom(at), firstRow: row, lastRow: row, flips: 0 };
}

function distance(a: number, b: number): number {
  return (a ^ b).toString(2).replaceAll("0", "").length;
}

function wastedIn({ firstRow, lastRow, flips }: Effort, wanted: number): number {
  return Math.max(0, flips - Math.max(0, distance(firstRow, wanted) - distance(lastRow, wanted)));
}

function turnAt(target: Target, effort: Effort, { settings }: State, solvedAt: Millis | undefined): Turn {
  const setsBits = settings.input === "bits";
  return {
    ...timesOn(effort.clock),
    question: target.text,
    isAboutBits: true,
    isRight: solvedAt !== undefined && !effort.hasErred,
    solvedAt,
    wastedFlips: setsBits ? wastedIn(effort, target.value) : undefined,
    card: setsBits && isInHex(settings) ? hex(target.value) : undefined,
    step: onPath(target, settings).step,
  };
}

/** Each target, from when it became the lowest. Waiting for it to reach the line, or putting a miss right, is not counted. */
function fallingTurns(log: Log<FlippyBit>, rules: Rules<FlippyBit>): readonly Turn[] {
  const turns: Turn[] = [];
  let effort: Effort | undefined;
  const end = watch(rules, log, (before, { state, events }, at, move) => {
    const [target] = before.targets;
    const has = (...kinds: readonly string[]): boolean => events.some(({ kind }) => kinds.includes(kind));
    if (target && effort) {
      if (move) noteKey(effort.clock, at);
      effort.flips += Number(move?.kind === "flip");
      effort.hasErred ||= has("misread", "misfired");
      effort.lastRow = has("hit") ? target.value : state.row;
      if (has("missed", "mistake")) noteWait(effort.clock, at);
      if (has("hit", "missed", "mistake")) {
        turns.push(turnAt(target, effort, before, has("hit") ? at : undefined));
        effort = undefined;
      }
    }
    if (state.targets[0] && state.targets[0] !== target) effort = effortFrom(state.row, at);
  });
  const [unfinished] = end.targets;
  return unfinished && effort?.hasErred ? [...turns, turnAt(unfinished, effort, end, undefined)] : turns;
}

/** A paper's question counts every visit to it. An unmarked one is left out, or a second tab would show the marks. */
function quizTurns(log: Log<FlippyBit>, rules: Rules<FlippyBit>): readonly Turn[] {
  const efforts = new Map<number, Effort>();
  const end = watch(rules, log, (before, { state }, at, move) => {
    if (!isQuiz(before) || !isQuiz(state)) return;
    const effort = itemInFocus(before) && !before.isCorrecting ? efforts.get(before.quiz.place) : undefined;
    const hasTurned = state.quiz.place !== before.quiz.place || state.phase.kind !== before.phase.kind;
    if (effort) {
      (move && move.kind !== "turn" && move.kind !== "pass" ? noteKey : noteWait)(effort.clock, at);
      effort.flips += Number(move?.kind === "flip");
      effort.lastRow = hasTurned ? before.row : state.row;
      if (!hasTurned || move?.kind !== "turn") effort.leftAt = at;
    }
    if (!hasTurned || !itemInFocus(state)) return;
    const next = efforts.get(state.quiz.place) ?? effortFrom(0, at);
    Object.assign(next.clock, { last: at, isEntering: false });
    efforts.set(state.quiz.place, next);
  });
  if (log.settings.quiz?.way === "placement" && end.phase.kind !== "ended") return [];
  return (end.quiz?.items ?? []).flatMap(({ question, step, isRight, given }, place) => {
    if (isRight === undefined) return [];
    const effort = efforts.get(place) ?? effortFrom(0, 0);
    const wanted = question.answer.kind === "binary" ? parseInt(question.answer.digits, 2) : undefined;
    const wastedFlips = wanted === undefined ? undefined : wastedIn(effort, wanted);
    return {
      ...timesOn(effort.clock),
      question: question.text,
      isAboutBits: problemOf(question) !== undefined,
      isRight,
      answer: showAnswer(question),
      wrongAnswer: isRight ? undefined : given,
      solvedAt: isRight ? effort.leftAt : undefined,
      wastedFlips,
      step,
    };
  });
}

export function flippyBitTurns(log: Log<FlippyBit>, rules: Rules<FlippyBit>): readonly Turn[] {
  return (log.settings.quiz ? quizTurns : fallingTurns)(log, rules);
}
