import type { Learner } from "../../learning/learner.ts";
import { suggest } from "../../learning/suggestion.ts";
import { timeOf } from "../storage/calendar.ts";
import { learnerOf } from "../storage/learners.ts";
import { stepFor } from "./words.ts";

export interface Known {
  readonly learner: Learner;
  /** When it was read, in days on the player's calendar. */
  readonly time: number;
  readonly step: ReturnType<typeof stepFor>;
}

export async function knownOf(profile: string): Promise<Known> {
  const [learner, time] = [await learnerOf(profile), timeOf(new Date())];
  return { learner, time, step: stepFor(suggest(learner, time)) };
}
