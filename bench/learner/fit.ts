import { FITTED, type Constants } from "../../src/learning/constants.ts";
import { factAsked } from "../../src/learning/facts.ts";
import { ARITHMETIC } from "../../src/learning/scope.ts";
import { logLoss, opaque, predictions, type Answered } from "./answers.ts";
import { practise, SCHEDULES, TIMES_TABLES, type Timed } from "./schedules.ts";
import { ABILITIES, child, RULE_NAMES, simulated, STAGES } from "./simulated.ts";

/** Every other learner is for fitting, and the rest are left out. */
export function halves(answers: readonly Answered[]): readonly [fitting: Answered[], leftOut: Answered[]] {
  const learners = [...new Set(answers.map(({ learner }) => learner))];
  const half = (parity: number): Answered[] =>
    answers.filter(({ learner }) => learners.indexOf(learner) % 2 === parity);
  return [half(0), half(1)];
}

export function withoutFeatures(answers: readonly Answered[]): Answered[] {
  return answers.map((answer) => ({ ...answer, item: opaque(answer.item.id) }));
}

const FEWER_TABLES = TIMES_TABLES.filter(({ parts }) => parts.every((part) => part > 2 && part < 10));

function asAnswers(learner: string, attempts: readonly Timed[]): Answered[] {
  return attempts.map((attempt) => ({
    learner,
    item: factAsked(attempt.question) ?? opaque(attempt.question),
    attempt,
    at: attempt.at,
  }));
}

/** Simulated learners of each rule, who improve over ten days and then come back after a month. */
export function improving(ability: number, firstSeed: number): Answered[] {
  return RULE_NAMES.flatMap((rule, index) => {
    const seed = firstSeed + index;
    const learner = simulated(rule, ability, seed);
    const early = practise(
      learner,
      SCHEDULES["repeat missed"],
      index === 0 ? TIMES_TABLES : FEWER_TABLES,
      seed,
      (day) => day > 10,
    );
    const late = FEWER_TABLES.map((fact, turn) => ({
      ...learner.answer(fact, 40 + turn / 10_000),
      at: 40 + turn / 10_000,
    }));
    return asAnswers(`${rule} ${seed}`, [...early.flat(), ...late]);
  });
}

/** Simulated children of each stage and rule, asked about all four operations for three days. */
export function children(firstSeed: number): Answered[] {
  return Object.values(STAGES).flatMap((stage, place) =>
    RULE_NAMES.flatMap((rule, index) => {
      const seed = firstSeed + 10 * place + index;
      const runs = practise(
        simulated(rule, child(stage, seed), seed),
        SCHEDULES["repeat missed"],
        ARITHMETIC,
        seed,
        (day) => day > 3,
      );
      return asAnswers(`child ${seed}`, runs.flat());
    }),
  );
}

/** No answers here say how fast people forget. */
const NOT_FITTED = ["halfLife", "stretch"];
/** A set of real answers counts as this many simulated ones. */
const REAL = 3;

/** Scales one constant at a time while that helps, in ever smaller steps. */
export function fit(people: readonly Answered[]): Constants {
  const made = Object.values(ABILITIES).flatMap((ability, index) => improving(ability, 1000 + 10 * index));
  const sets = [people, withoutFeatures(people), made, withoutFeatures(made), children(2000)];
  const cost = (constants: Constants): number =>
    sets.reduce(
      (sum, set, index) => sum + (index < 2 ? REAL : 1) * Math.log(logLoss(set, predictions(set, constants))),
      0,
    );
  let [best, least] = [FITTED, cost(FITTED)];
  for (const step of [2, 1.4, 1.15])
    for (const name of (Object.keys(FITTED) as (keyof Constants)[]).filter(
      (one) => !NOT_FITTED.includes(one),
    ))
      for (const factor of [step, 1 / step])
        for (;;) {
          const tried = { ...best, [name]: Number((best[name] * factor).toPrecision(2)) };
          const triedCost = cost(tried);
          if (!(triedCost < least - 2e-3)) break;
          [best, least] = [tried, triedCost];
        }
  return best;
}
