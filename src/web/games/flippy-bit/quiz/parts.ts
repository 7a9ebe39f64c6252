import type { ReactNode } from "react";
import type { Item } from "../../../../games/flippy-bit/rules/quiz-types.ts";
import type { QuizState } from "../../../../games/flippy-bit/rules/quiz.ts";
import type { ViewProps } from "../../../play/loop/game-screen.ts";
import type { FlippyBitUi } from "../actions.ts";

export type QuizProps = ViewProps<FlippyBitUi> & { readonly state: QuizState };
export type ItemProps = QuizProps & { readonly item: Item };

/** The parts of a quiz's view that differ from mode to mode. */
export interface QuizParts {
  /** Shown during the countdown. */
  readonly how: (state: QuizState) => ReactNode;
  /** Shown until it is started, in a quiz that does not start by itself. */
  readonly before?: (props: ViewProps<FlippyBitUi>) => ReactNode;
  readonly stats: (state: QuizState, now: number) => ReactNode;
  /** What fills the sky. */
  readonly Field: (props: QuizProps) => ReactNode;
  /** The buttons over the switches or the keypad. */
  readonly Buttons: (props: ItemProps) => ReactNode;
  readonly End: (props: QuizProps) => ReactNode;
}
