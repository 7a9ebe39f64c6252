import type { Game } from "./game.ts";
import type { Path } from "./path.ts";
import type { ListedQuestion } from "./question-list.ts";
import type { GameTypes } from "./rules.ts";
import type { Setup } from "./setup.ts";

/** The name of the mode in which a game is played by a room. */
export const LIVE_MODE = "live";

/** What a move did to the question. A missed one is `corrected` once its answer has been entered. */
type Answered =
  { readonly kind: "right" | "corrected" } | { readonly kind: "missed"; readonly question: ListedQuestion };

/** What a room needs of a game that it can play. */
export interface LiveGame<G extends GameTypes> {
  readonly game: Game<G>;
  /** The path on which its players have their own place. */
  readonly path: Path;
  /** The live mode's settings that ask what any mode's do. Undefined for a mode whose questions are not fixed. */
  asking(setup: Setup<G>): G["settings"] | undefined;
  answeredBetween(before: G["state"], after: G["state"]): Answered | undefined;
}
