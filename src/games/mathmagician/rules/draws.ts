import type { Answer } from "../../../arithmetic/answers/answer.ts";
import { CLASSIC_TOPICS, fresh, question, type Question, type Topic } from "../../../arithmetic/questions.ts";
import { pick, type Dice } from "../../../core/random.ts";
import type { ResolvedSettings, Sprint } from "./types.ts";

/** Gives the next question of a timed level, unlike the `recent` ones where it can. */
type Draw = (roll: Dice, recent: readonly Answer[], settings: ResolvedSettings) => Question;

function sprintQuestion(roll: Dice, { operations, add, multiply }: Sprint): Question {
  const operation = pick(roll, operations);
  const [first, second] = operation === "add" || operation === "subtract" ? add : multiply;
  const [a, b] = [roll(...first), roll(...second)];
  switch (operation) {
    case "add":
      return question(`${a} + ${b}`, a + b);
    case "subtract":
      return question(`${a + b} − ${a}`, b);
    case "multiply":
      return question(`${a} × ${b}`, a * b);
    case "divide":
      return question(`${a * b} ÷ ${a}`, b);
  }
}

/** Narrow ranges have few answers, so it avoids only the last one, and does not try for long. */
const sprint: Draw = (roll, recent, settings) =>
  fresh((again) => sprintQuestion(again, settings.sprintRanges), roll, recent.slice(-1), 8);

function drawing(topic: Topic): Draw {
  return (roll, recent) => fresh(topic, roll, recent);
}

export function byTopic<Asked, Source>(
  topics: Readonly<Record<string, Asked>>,
  sourceOf: (topic: Asked) => Source,
): Record<string, Source> {
  return Object.fromEntries(Object.entries(topics).map(([name, topic]) => [name, sourceOf(topic)]));
}

/** The topics of timed levels. */
export const DRAWS: Readonly<Record<string, Draw>> = { ...byTopic(CLASSIC_TOPICS, drawing), sprint };
