import { t } from "@lingui/core/macro";
import { mapAddress } from "../../../core/path.ts";
import type { Profile } from "../../../files/profile.ts";
import { PATHS } from "../../../games/paths.ts";
import { journeyOn, journeyToFollow } from "../../../learning/journey.ts";
import type { Learner } from "../../../learning/learner.ts";
import { suggest } from "../../../learning/suggestion.ts";
import { timeOf } from "../../storage/calendar.ts";
import { homeworkOf } from "../../storage/class/signed-in-pupil.ts";
import { learnerOf } from "../../storage/learners.ts";
import { translate } from "../../ui/language/words.ts";
import { onwardFrom } from "./journeys.ts";
import { stepFor } from "./words.ts";
import { player$ } from "../../storage/profiles.ts";
import { stepJustTaught } from "./step-just-taught.ts";

export interface Knowledge {
  readonly learner: Learner;
  /** When it was read, in days on the player's calendar. */
  readonly time: number;
  readonly step: ReturnType<typeof stepFor>;
}

/** A path that was played within so many days is what the player is doing. */
const STILL_ON_PATH = 14;

/** With homework it is a step of a path, for as long as there is one. */
function nextStep(learner: Learner, time: number, player?: Profile, taught?: string): Knowledge["step"] {
  const homework = player && homeworkOf(player);
  const isOnPath = PATHS.some((path) => time - journeyOn(path, learner, time).time < STILL_ON_PATH);
  const journey = journeyToFollow(PATHS, learner, time, homework?.path);
  if (journey && (homework || isOnPath))
    // A newcomer's map offers to find their place first.
    return journey.isFresh
      ? { words: translate(journey.path.title), href: mapAddress(journey.path) }
      : onwardFrom(journey.path, journey, player?.plain, taught);
  const suggestion = suggest(learner, time);
  return !journey && suggestion.kind === "more"
    ? { words: t`Play today’s challenge`, href: "#/daily" }
    : stepFor(suggestion);
}

/** `player` is the learner's own profile, on their own device. */
export function knowledgeFrom(learner: Learner, player?: Profile, taught?: string): Knowledge {
  const time = timeOf(new Date());
  return { learner, time, step: nextStep(learner, time, player, taught) };
}

export async function knowledgeOf(profile: string): Promise<Knowledge> {
  const [learner, taught] = await Promise.all([learnerOf(profile), stepJustTaught(profile)]);
  return knowledgeFrom(learner, player$.value, taught);
}
