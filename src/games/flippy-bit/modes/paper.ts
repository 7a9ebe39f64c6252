import { readTopics, topicsAmong, writeTopics } from "../../../arithmetic/syllabus/topics.ts";
import { message, oneOf } from "../../../core/message.ts";
import { defineMode } from "../../../core/mode.ts";
import type { Option } from "../../../core/option.ts";
import type { StepResult } from "../../../core/path.ts";
import type { Millis } from "../../../core/rules.ts";
import type { Item, QuizSettings } from "../rules/quiz-types.ts";
import type { FlippyBit, Settings } from "../rules/types.ts";
import { mistakesIn, QUIZ_EFFORT, quizAfter, quizPreset } from "./quiz-mode.ts";

/** About what an exam allows for a mark. */
const TIME_EACH: Millis = 60_000;
const LENGTHS = ["5", "10", "20", "30", "40"];

const USUAL: QuizSettings = { way: "paper", topics: topicsAmong(["moon", "rings", "comet"]), count: 10 };

function paperOption(
  words: Pick<Option<Settings>, "expects" | "choices">,
  apply: (quiz: QuizSettings, text: string) => QuizSettings | undefined,
  show: (quiz: QuizSettings) => string,
): Option<Settings> {
  return {
    ...words,
    apply(settings, text) {
      const quiz = apply(settings.quiz ?? USUAL, text);
      return quiz && { ...settings, quiz };
    },
    show: ({ quiz = USUAL }) => show(quiz),
  };
}

export const TOPICS_OPTION = paperOption(
  {
    // For translators: What an option in an address may be. It follows “Try”.
    expects: message("worlds or steps of the Bits and Numbers paths, such as {example}", {
      example: "moon,add-bytes,times-7",
    }),
  },
  (quiz, text) => {
    const topics = readTopics(text);
    return topics && { ...quiz, topics };
  },
  ({ topics }) => writeTopics(topics),
);

/**
 * One slip among several questions is no sign that a step is hard, and nor are the blanks after the last answer, which
 * may never have been reached. A paper that was left has no marks.
 */
function stepsTested(items: readonly Item[]): readonly StepResult[] {
  const reached = items.slice(0, items.findLastIndex(({ given }) => given) + 1);
  const marked = reached.filter(({ isRight }) => isRight !== undefined);
  return [...new Set(marked.map(({ step }) => step))].map((step) => {
    const asked = marked.filter((item) => item.step === step);
    return {
      step,
      kind: "tested",
      isMissed: 2 * asked.filter(({ isRight }) => isRight).length < asked.length,
    };
  });
}

export const paper = defineMode<FlippyBit>({
  // For translators: The name of a mode: like a written exam.
  title: message("Test paper"),
  preset: quizPreset(USUAL),
  options: {
    topics: TOPICS_OPTION,
    length: paperOption(
      { expects: oneOf(LENGTHS), choices: LENGTHS },
      (quiz, text) => (LENGTHS.includes(text) ? { ...quiz, count: Number(text) } : undefined),
      ({ count }) => String(count),
    ),
    clock: paperOption(
      { expects: oneOf(["off", "on"]), choices: ["off", "on"] },
      ({ way, topics, count }, text) => {
        if (text === "on") return { way, topics, count, timeEach: TIME_EACH };
        return text === "off" ? { way, topics, count } : undefined;
      },
      ({ timeEach }) => (timeEach ? "on" : "off"),
    ),
  },
  ...QUIZ_EFFORT,
  isPaper: true,
  fits: ({ quiz }) => quiz?.way === "paper",
  highestScore: ({ quiz }) => quiz?.count,
  // For translators: What a pupil must do for a test paper to count.
  aim: message("Answer, and hand it in"),
  isPlayedOut: (run, rules) =>
    run.result.finished && (quizAfter(run, rules)?.quiz.items.some(({ given }) => given) ?? false),
  evidence(log, rules) {
    const state = quizAfter(log, rules);
    return { ...mistakesIn(state), steps: stepsTested(state?.quiz.items ?? []) };
  },
});
