import { fromListed } from "../../../arithmetic/listed.ts";
import { guessableAmong, guessableOver } from "../../../arithmetic/syllabus/guessing.ts";
import { NUMBER_LADDER } from "../../../arithmetic/syllabus/ladders.ts";
import { liveOptions } from "../../../core/live.ts";
import { message, oneOf } from "../../../core/message.ts";
import { nth } from "../../../core/nth.ts";
import type { Option } from "../../../core/option.ts";
import type { QuestionList } from "../../../core/question-list.ts";
import { playAgain } from "../../../core/run.ts";
import { DEALS } from "../rules/deals.ts";
import { LARGEST_TABLE } from "../rules/schema.ts";
import { USUAL_SPRINT } from "../rules/settings.ts";
import type { Settings } from "../rules/types.ts";
import { arithmeticEvidence } from "./evidence.ts";
import { mathMagicianMode } from "./mathmagician-mode.ts";
import { tablesUpTo } from "./options.ts";
import { stepIn } from "./path.ts";
import { FOR_EVER, ONE_AT_A_TIME } from "./presets.ts";
import { SUM_OPTIONS } from "./sprint.ts";

const AT_A_DEAL = 24;

export function levelsOn(topic: string): Settings["levels"] {
  return [{ topic, count: AT_A_DEAL, lanes: [FOR_EVER] }];
}

const topic: Option<Settings> = {
  // For translators: What an option in an address may be. It follows “Try”.
  expects: message("a topic, such as {examples}", {
    examples: oneOf(["add-subtract", "list", "step-times-7"]),
  }),
  apply: (settings, text) =>
    Object.hasOwn(DEALS, text) ? { ...settings, levels: levelsOn(text) } : undefined,
  show: ({ levels }) => nth(levels, 0).topic,
};

/** It is asked for at each answer. */
const guessableLists = new WeakMap<QuestionList, number>();

function guessable(settings: Settings): number {
  const { list } = settings;
  if (!list) return guessableOver([stepIn(settings) ?? []].flat());
  const share = guessableLists.get(list) ?? guessableAmong(list.questions.map(fromListed));
  guessableLists.set(list, share);
  return share;
}

export const live = mathMagicianMode({
  title: message("Live game"),
  preset: {
    ...ONE_AT_A_TIME,
    levels: levelsOn("list"),
    patient: "alone",
    tables: [2, 5, 10],
    sprint: USUAL_SPRINT,
    live: { seconds: 180 },
  },
  options: {
    topic,
    tables: tablesUpTo(LARGEST_TABLE),
    ...SUM_OPTIONS,
    ...liveOptions<Settings>(NUMBER_LADDER),
  },
  takesLists: true,
  fits: (settings) => settings.live !== undefined,
  guessable,
  aim: message("Take part"),
  isPlayedOut: ({ result }) => result.right + result.wrong > 0,
  evidence(log, rules) {
    const { missed } = playAgain(rules, log).run.state;
    const wrongAnswers = missed.flatMap(({ text, typed }) => (typed ? { question: text, typed } : []));
    return { ...arithmeticEvidence(log, rules), wrongAnswers };
  },
});
