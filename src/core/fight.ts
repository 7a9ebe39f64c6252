// A fight with a world's guardian, whatever its questions are. It is won by clearing every stage before the hearts run out.
import { HEARTS } from "./guardian.ts";
import { nth, upTo } from "./nth.ts";

/** A shield needs its answers right in a row. A volley's missed one comes round again. A box splits into parts, and comes last. */
export const FIGHT_STYLES = ["shields", "volley", "split"] as const;
export type FightStyle = (typeof FIGHT_STYLES)[number];

const STAGES = { shields: 3, volley: 3, split: 5 };
const IN_A_STAGE = { shields: 3, volley: 4 };

/** Enough for the longest fight: shields that are lost at their last answer, as often as can be. */
export const MOST_ATTACKS = (STAGES.shields + HEARTS) * IN_A_STAGE.shields;

interface Attack<Question> {
  readonly step: string;
  readonly question: Question;
}

export interface Fight<Question> {
  readonly style: FightStyle;
  /** What is left of each stage that is still to be cleared. The first attack of the first is being asked. */
  readonly stages: readonly (readonly Attack<Question>[])[];
  readonly cleared: number;
  /** The attacks that have been beaten off in the present stage. */
  readonly done: number;
  readonly spare: readonly Attack<Question>[];
  readonly misses: readonly Attack<Question>[];
  /** Counts every right answer. */
  readonly hits: number;
}

export function startFight<Question>(
  style: FightStyle,
  attacks: readonly Attack<Question>[],
  partsOf: (question: Question) => readonly Question[],
): Fight<Question> {
  const size = style === "split" ? 1 : IN_A_STAGE[style];
  const stages = upTo(STAGES[style]).map((stage) => {
    const own = attacks.slice(stage * size, (stage + 1) * size);
    const { step, question } = nth(own, 0);
    return style === "split" ? [...partsOf(question).map((part) => ({ step, question: part })), ...own] : own;
  });
  return {
    style,
    stages,
    cleared: 0,
    done: 0,
    spare: attacks.slice(stages.length * size),
    misses: [],
    hits: 0,
  };
}

export function isLost({ misses }: Fight<unknown>): boolean {
  return misses.length >= HEARTS;
}

export function isWon(fight: Fight<unknown>): boolean {
  return fight.stages.length === 0 && !isLost(fight);
}

/** Undefined once the fight is over. */
export function attackIn<Question>(fight: Fight<Question>): Attack<Question> | undefined {
  return isLost(fight) ? undefined : fight.stages[0]?.[0];
}

export function afterAnswer<Question>(before: Fight<Question>, isRight: boolean): Fight<Question> {
  const [[attack, ...rest] = [], ...later] = before.stages;
  if (!attack) return before;
  const fight = isRight
    ? { ...before, hits: before.hits + 1 }
    : { ...before, misses: [...before.misses, attack] };
  // A stage is only ever cleared by a right answer, and never by the one that has just been shown.
  if (!isRight && fight.style !== "shields" && rest.length === 0)
    return { ...fight, stages: [fight.spare.slice(0, 1), ...later], spare: fight.spare.slice(1) };
  if (!isRight && fight.style === "volley") return { ...fight, stages: [[...rest, attack], ...later] };
  if (!isRight && fight.style === "shields") {
    const mended = fight.done + 1;
    return {
      ...fight,
      done: 0,
      stages: [[...rest, ...fight.spare.slice(0, mended)], ...later],
      spare: fight.spare.slice(mended),
    };
  }
  return rest.length > 0
    ? { ...fight, done: fight.done + 1, stages: [rest, ...later] }
    : { ...fight, done: 0, cleared: fight.cleared + 1, stages: later };
}

/** The step that most of the misses came from. */
export function weakestStep({ misses }: Fight<unknown>): string | undefined {
  const count = (step: string): number => misses.filter((miss) => miss.step === step).length;
  return misses.map(({ step }) => step).sort((a, b) => count(b) - count(a))[0];
}
