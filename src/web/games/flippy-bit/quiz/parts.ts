import type { ReactNode } from "react";
import type { Item } from "../../../../games/flippy-bit/rules/quiz-types.ts";
import type { QuizState } from "../../../../games/flippy-bit/rules/quiz.ts";
import type { ViewProps } from "../../../play/loop/game-screen.ts";
import type { FlippyBitUi } from "../actions.ts";

export type QuizProps = ViewProps<FlippyBitUi> & { readonly state: QuizState };
export type ItemProps = QuizProps & { readonly item: Item };

/** The parts of a quiz's view that differ from mode to mode. */
export interface QuizParts {
  readonly title: (state: QuizState) => string;
  /** Under the title: before the start, during the countdown and in a pause. */
  readonly how: (state: QuizState) => ReactNode;
  /** Where it gives something, that is shown until the start, in place of the title and `how`. */
  readonly before?: (props: ViewProps<FlippyBitUi>) => ReactNode;
  readonly stats: (state: QuizState, now: number) => ReactNode;
  /** What fills the sky. */
  readonly Field: (props: QuizProps) => ReactNode;
  /** The buttons over the switches or the keypad. */
  readonly Buttons: (props: ItemProps) => ReactNode;
  readonly End: (props: QuizProps) => ReactNode;
}
