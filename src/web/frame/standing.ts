import { createContext } from "react";

/** How the run on screen stands against the player's others. */
export interface Standing {
  readonly best: number | undefined;
  readonly isNewBest: boolean;
}

export const StandingContext = createContext<Standing>({ best: undefined, isNewBest: false });
