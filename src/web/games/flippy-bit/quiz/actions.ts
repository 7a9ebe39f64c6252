import { switchesFor } from "../../../../games/flippy-bit/rules/quiz-entry.ts";
import { isQuiz, itemInFocus, type QuizState } from "../../../../games/flippy-bit/rules/quiz.ts";
import type { Item } from "../../../../games/flippy-bit/rules/quiz-types.ts";
import { LONGEST_NUMBER } from "../../../../arithmetic/numbers/notation.ts";
import { typingActions } from "../../../play/frame/typing.ts";
import { firstOf, play, whenActive } from "../../../play/loop/actions.ts";
import type { Action, Session } from "../../../play/loop/session.ts";
import { flip, pointAt, submit, type FlippyBitUi } from "../actions.ts";
import { choiceKeys } from "./choice-keys.ts";

export const TYPING = typingActions<FlippyBitUi>(LONGEST_NUMBER, play);

export function quizIn({ run }: Session<FlippyBitUi>): QuizState | undefined {
  return run && isQuiz(run.state) ? run.state : undefined;
}

export function itemIn(session: Session<FlippyBitUi>): Item | undefined {
  const state = quizIn(session);
  return state && itemInFocus(state);
}

function switchesIn(session: Session<FlippyBitUi>): number {
  const item = itemIn(session);
  return Math.max(1, item ? switchesFor(item.question) : 0);
}

/** A narrower row may have come up since it was moved. */
export function cursorOf(session: Session<FlippyBitUi>): number {
  return Math.min(session.uiState.cursor, switchesIn(session) - 1);
}

export function moveCursor(by: -1 | 1): Action<FlippyBitUi> {
  return (session, moment) =>
    pointAt((cursorOf(session) + by + switchesIn(session)) % switchesIn(session))(session, moment);
}

export const flipAtCursor: Action<FlippyBitUi> = (session, moment) =>
  flip(cursorOf(session))(session, moment);

export function pick(choice: number): Action<FlippyBitUi> {
  return whenActive(play<FlippyBitUi>({ kind: "pick", choice }));
}

/** A digit's key flips that bit, counted from 1, or picks its choice. */
export function pressDigit(digit: number): Action<FlippyBitUi> {
  return (session, moment) => {
    const answer = itemIn(session)?.question.answer;
    const place = answer?.kind === "choice" ? choiceKeys(answer.choices).indexOf(String(digit)) : digit - 1;
    return place < 0 ? session : (answer?.kind === "choice" ? pick : flip)(place)(session, moment);
  };
}

export const pass = whenActive(play<FlippyBitUi>({ kind: "pass" }));

/** Among choices, S may be meant as one of them. */
export const passByKey: Action<FlippyBitUi> = (session, moment) =>
  itemIn(session)?.question.answer.kind === "choice" ? session : pass(session, moment);

export function turnTo(to: number): Action<FlippyBitUi> {
  return whenActive(play<FlippyBitUi>({ kind: "turn", to }));
}

export function turnBy(pages: -1 | 1): Action<FlippyBitUi> {
  return (session, moment) =>
    turnTo(Math.max(0, (quizIn(session)?.quiz.place ?? 0) + pages))(session, moment);
}

/** A question may be left without an answer, but not with one that cannot be read. */
export const nextQuestion = firstOf(submit, turnBy(1));
