import { createContext, type ReactNode } from "react";
import { NO_RESULTS, type PlayerResults } from "../loop/recorder.ts";

/** What the page around a game adds to its view. */
export interface GamePage extends PlayerResults {
  /** A replay is being shown, so the game's own controls do nothing. */
  readonly watching?: boolean;
  /** Where a replay was opened from. */
  readonly back?: string;
  /** Its title, unless it is Classic. */
  readonly mode?: string | undefined;
  /** The name of whoever gets the runs. */
  readonly player?: string;
  /** The runs count for an assignment, so their settings are the teacher's. */
  readonly isAssignment?: boolean;
  /** Nothing hurries the player, so their speed makes no difference. */
  readonly isUntimed?: boolean | undefined;
  /** The last run did what was asked. */
  readonly isWorkDone?: boolean | undefined;
  /** A room plays it together, so it cannot be paused or ended here. */
  readonly isInRoom?: boolean;
  readonly above?: ReactNode;
  readonly below?: ReactNode;
}

export const GamePageContext = createContext<GamePage>(NO_RESULTS);
