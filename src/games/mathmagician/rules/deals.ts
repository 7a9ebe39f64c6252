import { dealFrom, type NumberStep } from "../../../arithmetic/path/step.ts";
import { NUMBER_STEPS } from "../../../arithmetic/path/worlds.ts";
import { questionsOf } from "../../../arithmetic/question-list.ts";
import { CLASSIC_TOPICS, fresh, type Question, type Topic } from "../../../arithmetic/questions.ts";
import { tablesCheck, timesTables } from "../../../arithmetic/tables.ts";
import { FURTHER_TOPICS } from "../../../arithmetic/topics.ts";
import { nth, upTo } from "../../../core/nth.ts";
import { dice, shuffled, type Dice } from "../../../core/random.ts";
import type { Rules } from "../../../core/rules.ts";
import { byTopic, DRAWS } from "./draws.ts";
import type { MathMagician, ResolvedSettings, State } from "./types.ts";

/** Gives all the questions of a counted level. */
type Deal = (roll: Dice, count: number, settings: ResolvedSettings) => readonly Question[];

/** More than a counted level has on the field, and few enough to leave a small topic its usual mix. */
const UNLIKE_THE_LAST = 8;
const MOST_TRIES = 20;

/** No question comes twice, where the topic has enough. */
function dealing(topic: Topic): Deal {
  return (roll, count) => {
    const questions: Question[] = [];
    for (let tries = 1; questions.length < count; tries++) {
      const taken = questions.slice(-UNLIKE_THE_LAST).map(({ answer }) => answer);
      const drawn = fresh(topic, roll, taken);
      if (tries < MOST_TRIES && questions.some(({ text }) => text === drawn.text)) continue;
      questions.push(drawn);
      tries = 0;
    }
    return questions;
  };
}

export function topicOf({ id }: NumberStep): string {
  return `step-${id}`;
}

export const STEP_TOPICS: Readonly<Record<string, NumberStep>> = Object.fromEntries(
  NUMBER_STEPS.map((step) => [topicOf(step), step]),
);

/** A list is asked whole; tables can add up to more than anyone wants in one go. */
const list: Deal = (roll, count, settings) =>
  settings.list
    ? shuffled(roll, questionsOf(settings.list))
    : shuffled(roll, timesTables(settings.tables)).slice(0, count);

/** The topics of counted levels. */
export const DEALS: Readonly<Record<string, Deal>> = {
  ...byTopic({ ...CLASSIC_TOPICS, ...FURTHER_TOPICS }, dealing),
  ...byTopic(STEP_TOPICS, (step) => (roll: Dice, count: number) => dealFrom(step, roll, count)),
  sprint: (roll, count, settings) => upTo(count).flatMap(() => DRAWS.sprint?.(roll, [], settings) ?? []),
  check: (roll, count) => tablesCheck(roll).slice(0, count),
  list,
};

/** All the questions of a level, if it is a counted one. They depend only on the seed. */
export function dealt(
  settings: ResolvedSettings,
  seed: number,
  index: number,
): readonly Question[] | undefined {
  const level = nth(settings.levels, index);
  return "count" in level
    ? DEALS[level.topic]?.(dice(seed, "deal", index), level.count, settings)
    : undefined;
}

function withQueue(state: State): State {
  const questions = dealt(state.settings, state.seed, state.level);
  return { ...state, queue: questions?.map((question) => ({ question, misses: 0 })) };
}

/** Adds counted levels to the rules: each is dealt its questions as it starts. */
export function withDeals(rules: Rules<MathMagician>): Rules<MathMagician> {
  return {
    ...rules,
    start: (settings, seed) => withQueue(rules.start(settings, seed)),
    elapse(before, at) {
      const step = rules.elapse(before, at);
      return step.state.level === before.level ? step : { ...step, state: withQueue(step.state) };
    },
  };
}
