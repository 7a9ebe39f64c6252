import type { ComponentType } from "react";
import type { Observable } from "rxjs";
import type { Game } from "../../../core/game.ts";
import type { Outcome } from "../../../core/outcome.ts";
import type { Millis } from "../../../core/rules.ts";
import type { Run } from "../../../core/run.ts";
import type { Setup } from "../../../core/setup.ts";
import type { PlayedFor } from "../../../files/backup.ts";
import type { Sound } from "../../audio/notes.ts";
import type { Keys } from "./keys.ts";
import type { Timing } from "./loop.ts";
import type { Action, Dispatch, RuleTypes, Session, UiTypes } from "./session.ts";

export interface ViewProps<G extends UiTypes> {
  readonly session: Session<G>;
  readonly dispatch: Dispatch<G>;
}

/** All that the browser needs to play one mode of a game. */
export interface GameScreen<G extends UiTypes> extends Timing<G> {
  readonly game: Game<RuleTypes<G>>;
  readonly uiState: G["uiState"];
  readonly View: ComponentType<ViewProps<G>>;
  readonly keys: Keys<G>;
  /** Done as the page opens. */
  readonly onOpen?: Action<G>;
  /** Done later, once storage has answered. */
  readonly onceOpen?: (session: Session<G>, work: PlayedFor | undefined) => Observable<Action<G>>;
  /** Done as a run reaches its end. */
  readonly onFinish?: Action<G>;
  /** Ends a run that has met its mode's aim and would go on. Set work that asks no more does it after each event. */
  readonly stopAtAim?: Action<G>;
  /** Fetched as a run starts. It plays from the second that `position` gives. */
  readonly music?: () => Promise<{ readonly music: (position: () => number) => Observable<never> }>;
  /** Among a replay's controls: a way to have the latest miss explained. It calls `onOpen` to stop the replay. */
  readonly LatestMiss?: ComponentType<{ readonly session: Session<G>; readonly onOpen: () => void }>;
  /** No mark may be shown until the run is over. */
  readonly hidesMarks?: boolean;
  /** In place of `readSetup`, for a mode whose links hold more than options. */
  setupFrom?(query: URLSearchParams, base?: G["settings"]): Promise<Outcome<Setup<RuleTypes<G>>>>;
  /** Whether nothing hurries the player, so that their speed makes no difference. */
  isUntimed?(settings: G["settings"]): boolean;
  /** Whether it is read aloud to everyone, since its players may not read yet. */
  isSpoken?(setup: Setup<RuleTypes<G>>): boolean;
  /** Whether letters, digits and the keys that edit them now belong to an answer, and so are no shortcuts. */
  takesText?(session: Session<G>): boolean;
  /** The `uiState` that goes with a run, for watching its replay. */
  uiStateOf(run: Run<RuleTypes<G>>): G["uiState"];
  soundOf(event: G["event"]): Sound | undefined;
  /** What a screen reader says of an event. */
  speechOf(event: G["event"], state: G["state"]): string | undefined;
  /** What the player should attend to now. It is spoken each time it changes. */
  prompt(session: Session<G>): string | undefined;
  /** What is said after the prompt when the player asks for it again. */
  recap?(state: G["state"], now: Millis): string;
}
