import type { GameScreen } from "../play/loop/game-screen.ts";
import type { UiTypes } from "../play/loop/session.ts";

/** The list grows with every mode, so no Classic waits for it. */
export const OTHER_SCREENS = import.meta.glob<GameScreen<UiTypes>>(
  ["./*/modes/*/screen.tsx", "!./*/modes/classic/screen.tsx"],
  { import: "gameScreen" },
);
