import { t } from "@lingui/core/macro";
import { useCallback, type ReactNode } from "react";
import { USUAL_GOAL } from "../../../core/replay.ts";
import type { Earnings } from "../../../learning/earnings.ts";
import { isBadge } from "../../../learning/feats.ts";
import { dayOf } from "../../storage/calendar.ts";
import { findRun } from "../../storage/history.ts";
import { learnerOf } from "../../storage/learners.ts";
import { player$ } from "../../storage/profiles.ts";
import { useStored } from "../../storage/useStored.ts";
import { badgeWords } from "./badge-words.ts";
import { DailyGoal } from "./DailyGoal.tsx";
import styles from "./Rewards.module.css";
import { Sparks } from "./Sparks.tsx";

/** One line, for the best of it. */
function newsOf(
  { addsRoom, feats, wasEasy, wasHard }: NonNullable<Earnings["latest"]>,
  isGoalMet: boolean,
): string | undefined {
  const badge = feats.findLast(isBadge);
  if (addsRoom) return t`Your castle has a new room!`;
  if (badge) {
    const [badgeName] = badgeWords()[badge];
    return t`New badge: ${badgeName}`;
  }
  if (isGoalMet) return undefined;
  if (wasHard) return t`A game with very few right answers adds little to the goal.`;
  return wasEasy
    ? t({
        message: `You know these! New things earn more sparks.`,
        comment: "After a game of easy questions. Sparks are the points that a child collects.",
      })
    : undefined;
}

/** What a run that has just ended brought, and how full the day's goal is. */
export function Earned({ run }: { readonly run: string }): ReactNode {
  const found = useStored(
    useCallback(async () => {
      const { profile, replay } = (await findRun(run)) ?? {};
      if (!profile || player$.value.plain) return undefined;
      return { earnings: (await learnerOf(profile)).earnings, goal: replay?.today?.goal ?? USUAL_GOAL };
    }, [run]),
  );
  if (!found) return null;
  const { days, latest } = found.earnings;
  const brought = latest?.run === run ? latest : undefined;
  const today = days[dayOf(new Date())];
  const news = brought && newsOf(brought, today?.isGoalMet === true);
  return (
    <div className={styles.earned}>
      {brought && brought.sparks > 0 && <Sparks isGain count={brought.sparks} />}
      <DailyGoal today={today} goal={found.goal} />
      {news && <p className={styles.news}>{news}</p>}
    </div>
  );
}
