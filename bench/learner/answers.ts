import Papa from "papaparse";
import type { Attempt } from "../../src/core/attempt.ts";
import { FITTED, type Constants } from "../../src/learning/constants.ts";
import { factAsked, type Item } from "../../src/learning/facts.ts";
import { chanceOf, learn, newModel, type Model } from "../../src/learning/model.ts";

export interface Answered {
  readonly learner: string;
  readonly item: Item;
  readonly attempt: Attempt;
  /** In days. A file has no dates, so all of it is one sitting. */
  readonly at: number;
}

export function opaque(id: string): Item {
  return { id, kind: "item", subject: "items", family: id, parts: [], hardness: 0 };
}

const SIGNS: Readonly<Record<string, string>> = { "-": "−", x: "×", "*": "×", "/": "÷", ":": "÷" };

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** `4+9=13` or `four+nine=thirteen` is an item of its own, with the features and the family of 4 + 9. */
function itemOf(id: string): Item {
  const [, a, sign = "", b] =
    /^(\d+) ?([-+−×x*÷/:]) ?(\d+)(?: ?=.*)?$/.exec(
      id.replace(/[a-z]{3,}/g, (word) => String(NUMBERS.indexOf(word))),
    ) ?? [];
  const fact = factAsked(`${a ?? ""} ${SIGNS[sign] ?? sign} ${b ?? ""}`);
  return fact ? { ...fact, id } : opaque(id);
}

const VERDICTS: Readonly<Record<string, boolean>> = { 1: true, 0: false, true: true, false: false };

export function readAnswers(csv: string): Answered[] {
  const { data, meta } = Papa.parse<Record<string, string | undefined>>(csv, {
    header: true,
    skipEmptyLines: "greedy",
    transform: (cell) => cell.trim(),
    transformHeader: (name) => name.trim().toLowerCase(),
  });
  const missing = ["learner", "item", "correct"].find((name) => !meta.fields?.includes(name));
  if (missing)
    throw new Error(`There is no column "${missing}". The header must be learner,item,correct,rt_ms.`);
  return data.map(({ learner = "", item = "", correct = "", rt_ms }, index) => {
    const right = VERDICTS[correct.toLowerCase()];
    if (typeof right !== "boolean")
      throw new Error(`Answer ${index + 1}: "correct" must be 1 or 0, not "${correct}".`);
    const time = Number(rt_ms) > 0 ? Number(rt_ms) : undefined;
    return { learner, item: itemOf(item), attempt: { question: item, right, time }, at: 0 };
  });
}

/** For each answer, the chance that the model gave before it saw it, from that learner's earlier answers alone. */
export function predictions(answers: readonly Answered[], constants: Constants = FITTED): number[] {
  const models = new Map<string, Model>();
  return answers.map(({ learner, item, attempt, at }) => {
    const model = models.get(learner) ?? newModel();
    models.set(learner, model);
    const chance = chanceOf(model, item, at, constants);
    learn(model, item, attempt, at, constants);
    return chance;
  });
}

export function logLoss(answers: readonly Answered[], chances: readonly number[]): number {
  const losses = answers.map(
    ({ attempt }, index) => -Math.log(Math.abs(Number(!attempt.right) - (chances[index] ?? NaN))),
  );
  return losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
}

/** The baseline: each learner's share of right answers so far. */
export function runningMeans(answers: readonly Answered[]): number[] {
  const tallies = new Map<string, readonly [number, number]>();
  return answers.map(({ learner, attempt }) => {
    const [right, all] = tallies.get(learner) ?? [1, 2];
    tallies.set(learner, [right + Number(attempt.right), all + 1]);
    return right / all;
  });
}
