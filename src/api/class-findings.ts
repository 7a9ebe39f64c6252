// What a class's latest runs show, whether they came to a class server or were handed in.
import { accuracy, type Result } from "../core/rules.ts";
import { modeOf } from "../games/list.ts";
import { habitsAmong } from "../learning/slips.ts";
import { missedInList, unpacked } from "./evidence.ts";
import type { ClassFact, Dashboard, MissedQuestion, PupilStatus, RunSummary } from "./replies.ts";

const RUNS_FOR_ACCURACY = 3;
const MOST_QUESTIONS = 10;
const STUCK = { answers: 10, accuracy: 60 };

export type RunRow = RunSummary & { readonly duration: number; readonly evidence: string };

export type PupilFindings = Pick<PupilStatus, "latest" | "accuracy" | "isStuck" | "step" | "slips">;

export interface ClassFindings<Pupil> extends Pick<Dashboard, "facts" | "questions"> {
  readonly pupils: readonly (Pupil & PupilFindings)[];
}

export function summaryOf({ id, at, game, mode, options, score, right, wrong }: RunRow): RunSummary {
  return { id, at, game, mode, options, score, right, wrong };
}

export function totalOf(runs: readonly RunSummary[]): Result {
  const sum = (part: "score" | "right" | "wrong"): number => runs.reduce((all, run) => all + run[part], 0);
  return { score: sum("score"), right: sum("right"), wrong: sum("wrong") };
}

function recentResults(runs: readonly RunRow[]): Pick<PupilStatus, "latest" | "accuracy" | "isStuck"> {
  const total = totalOf(runs.slice(0, RUNS_FOR_ACCURACY));
  const percent = accuracy(total);
  return {
    latest: runs[0] && summaryOf(runs[0]),
    accuracy: percent,
    isStuck: total.right + total.wrong >= STUCK.answers && (percent ?? 100) < STUCK.accuracy,
  };
}

type RunEvidence = ReturnType<typeof unpacked>;

function learningIn(shown: readonly RunEvidence[]): Pick<PupilStatus, "step" | "slips"> {
  return {
    step: shown.flatMap(({ steps = [] }) => steps).find(({ kind }) => kind === "played" || kind === "placed"),
    slips: habitsAmong(shown.flatMap(({ slips = [] }) => slips)).map(([slip]) => slip),
  };
}

/** Practice asks a missed fact again until it is right, so a miss anywhere in the last run that asked it counts. */
function lastMeetings(shown: readonly RunEvidence[]): ReadonlyMap<string, boolean> {
  const wasRight = new Map<string, boolean>();
  for (const { attempts } of shown.toReversed()) {
    const missesLast = attempts.toSorted((a, b) => Number(b.right) - Number(a.right));
    for (const { question, right } of missesLast) wasRight.set(question, right);
  }
  return wasRight;
}

/** Each pupil comes with their latest runs, newest first. */
export function classFindings<Pupil extends { readonly id: string }>(
  played: readonly (readonly [Pupil, readonly RunRow[]])[],
): ClassFindings<Pupil> {
  const pupils: (Pupil & PupilFindings)[] = [];
  const facts = new Map<string, ClassFact>();
  const questions = new Map<string, MissedQuestion>();
  for (const [pupil, runs] of played) {
    const shown = runs.map(({ evidence }) => unpacked(evidence));
    pupils.push({ ...pupil, ...learningIn(shown), ...recentResults(runs) });
    const list = runs.find((run) => modeOf(run).takesLists);
    for (const [text, answers] of list ? missedInList(list.evidence) : []) {
      const { missedBy = [], typed = {} } = questions.get(text) ?? {};
      questions.set(text, {
        text,
        missedBy: [...missedBy, pupil.id],
        typed: { ...typed, [pupil.id]: answers },
      });
    }
    for (const [fact, wasRight] of lastMeetings(shown)) {
      const { met = 0, missedBy = [] } = facts.get(fact) ?? {};
      facts.set(fact, { fact, met: met + 1, missedBy: wasRight ? missedBy : [...missedBy, pupil.id] });
    }
  }

  const mostMissed = [...questions.values()].sort((a, b) => b.missedBy.length - a.missedBy.length);
  return { pupils, facts: [...facts.values()], questions: mostMissed.slice(0, MOST_QUESTIONS) };
}
