import { upTo } from "../../../../core/nth.ts";
import { flippyBit } from "../../../../games/flippy-bit/game.ts";
import { askAgain, firstOf, togglePause, whenEndSeen } from "../../../play/loop/actions.ts";
import type { GameScreen } from "../../../play/loop/game-screen.ts";

import { isActive, type Action } from "../../../play/loop/session.ts";
import { clear, FIRST_BIT, restart, submit, type FlippyBitUi } from "../actions.ts";
import { cursorKeys, uiStateOf } from "../screen.tsx";
import { soundOf } from "../sounds.ts";
import { flipAtCursor, itemIn, moveCursor, passByKey, pressDigit } from "./actions.ts";
import { isTyped } from "./Entry.tsx";
import type { QuizParts } from "./parts.ts";
import { prompt, recap, speechOf } from "./speech.ts";
import { View } from "./View.tsx";

const leaveLesson: Action<FlippyBitUi> = (session, moment) =>
  session.run ? session : restart(session, moment);

export function quizScreen(parts: QuizParts): GameScreen<FlippyBitUi> {
  return {
    game: flippyBit,
    uiState: FIRST_BIT,
    View: (props) => <View {...props} parts={parts} />,
    showsSeconds: false,
    keys: {
      ...Object.fromEntries(upTo(10).map((digit) => [`Digit${digit}`, pressDigit(digit)])),
      ...cursorKeys(moveCursor),
      Space: flipAtCursor,
      Backspace: clear,
      s: passByKey,
      t: askAgain,
      "?": askAgain,
      p: togglePause,
      Escape: togglePause,
      Enter: firstOf(submit, leaveLesson, whenEndSeen(restart)),
    },
    takesText(session) {
      const item = itemIn(session);
      return item !== undefined && isTyped(item) && isActive(session);
    },
    onOpen: restart,
    isUntimed: ({ quiz }) => quiz?.timeEach === undefined,
    uiStateOf,
    soundOf,
    speechOf,
    prompt,
    recap,
  };
}
