import { t } from "@lingui/core/macro";
import { CHOICE_LETTERS } from "../../../../arithmetic/answers/answer.ts";
import { spoken } from "../../../ui/language/speech.ts";
import type { Question } from "../../../../arithmetic/questions.ts";
import { explainAny } from "../../../../arithmetic/syllabus/explain.ts";
import { sayAnswer, sayQuestion } from "../../../play/explaining/Asked.tsx";
import { sayWorking } from "../../../play/explaining/Working.tsx";
import { firstOf, pause, play, resume, togglePause } from "../../../play/loop/actions.ts";
import { keyPresses } from "../../../play/loop/keys.ts";
import type { Action } from "../../../play/loop/session.ts";
import { boardGame } from "../parts/board-game.ts";
import { clickerKeys } from "../parts/clicker.ts";
import type { Options } from "../parts/options.ts";
import type { Place } from "../parts/place.ts";
import { SOUNDS } from "../parts/sounds.ts";
import type { BoardScreen } from "../parts/useBoardLoop.ts";
import { FIRST_SLIDE, pace, type Pace, type Slide } from "./pace.ts";

interface PaceUi extends Pace {
  readonly uiState: undefined;
}

/** A pause lasts for one question, so a clicker with only two buttons can end it. */
export const next: Action<PaceUi> = (session, moment) => {
  const moved = play<PaceUi>("next")(session, moment);
  return moved.run?.state.slide.part === "question" ? resume(moved, moment) : moved;
};

/** Whoever goes back has something to say, so the timer waits. */
export const back: Action<PaceUi> = (session, moment) => play<PaceUi>("back")(pause(session, moment), moment);

export const explain: Action<PaceUi> = play<PaceUi>("explain");

const KEYS = { ...clickerKeys(next, back, firstOf(explain, togglePause)), p: togglePause, Escape: pause };

function saySlide(questions: readonly Question[], { index, part }: Slide): string {
  const question = questions[index];
  if (!question) return t`All done!`;
  if (part === "answer") {
    const answer = sayAnswer(question);
    return t`The answer is ${answer}.`;
  }
  if (part === "explanation") return sayWorking(question, explainAny(question) ?? { lines: [] });
  const [number, total] = [index + 1, questions.length];
  const choices = question.answer.kind === "choice" ? question.answer.choices : [];
  return [
    t`Question ${number} of ${total}.`,
    sayQuestion(question),
    ...choices.map((choice, at) => `${CHOICE_LETTERS.charAt(at)}: ${spoken(choice, question)}.`),
  ].join(" ");
}

export function slidesScreen(
  questions: readonly Question[],
  options: Options,
  { seed, slide: kept }: Place,
): BoardScreen<PaceUi> {
  return {
    game: boardGame(pace),
    settings: {
      explainable: questions.map((question) => explainAny(question) !== undefined),
      alwaysExplains: options.explain === "always",
      thinkingTime: options.seconds === "off" ? undefined : 1000 * Number(options.seconds),
      first: kept ?? FIRST_SLIDE,
    },
    seed: seed ?? 0,
    uiState: undefined,
    showsSeconds: options.seconds !== "off",
    startsPaused: kept !== undefined,
    keys: () => keyPresses<PaceUi>(KEYS, () => false),
    soundOf: ({ kind }) => SOUNDS[kind],
    prompt: ({ run }) => run && saySlide(questions, run.state.slide),
    placeOf: ({ slide }) => ({ seed, slide }),
  };
}
