import { plural, t } from "@lingui/core/macro";
import { lazy, Suspense, type ReactNode } from "react";
import { USUAL_GOAL } from "../../../core/replay.ts";
import type { Profile } from "../../../files/profile.ts";
import { weeklyStreak } from "../../../learning/goal.ts";
import { sparksLeft } from "../../../learning/shop.ts";
import { DailyGoal } from "../../play/rewards/DailyGoal.tsx";
import { Sparks } from "../../play/rewards/Sparks.tsx";
import { LinkButton } from "../../ui/Button.tsx";
import { Nib } from "../../ui/Nib.tsx";
import type { Knowledge } from "../../widgets/progress/knowledge.ts";
import styles from "./Welcome.module.css";

/** It comes with the learner model, after the cabinets are up. */
const ReadingGames = lazy(() =>
  import("../../play/reading/ReadingGames.tsx").then(
    (loaded) => ({ default: loaded.ReadingGames }),
    () => ({ default: (): ReactNode => null }),
  ),
);

interface Props {
  readonly player: Profile;
  /** Undefined while it is being read. */
  readonly knowledge: Knowledge | undefined;
  /** The way to the player's class. */
  readonly children: ReactNode;
}

/** What a returning player comes for: their Nib, what is next, and today's goal. */
export function Welcome({
  player: { plain, goal = USUAL_GOAL, wardrobe },
  knowledge,
  children,
}: Props): ReactNode {
  const earnings = plain ? undefined : knowledge?.learner.earnings;
  const today = Math.floor(knowledge?.time ?? 0);
  const weeks = earnings ? weeklyStreak(earnings, today) : 0;
  return (
    <section className={styles.welcome} aria-label={t`Today`}>
      {!plain && (
        <a className={styles.castle} href="#/castle">
          <Nib mood={earnings?.days[today]?.isGoalMet ? "delighted" : "happy"} />
          <span>
            {t({ message: `Castle`, comment: "Nib’s castle. Room is tight." })}{" "}
            {earnings && <Sparks count={sparksLeft(earnings, wardrobe?.bought ?? {})} />}
          </span>
        </a>
      )}
      <div className={styles.next}>
        {!knowledge && (
          <Suspense>
            <ReadingGames isOnlyIfLong />
          </Suspense>
        )}
        {knowledge && (
          <>
            <p id="next-step">{knowledge.step.words}</p>
            <LinkButton look="primary" icon="play" href={knowledge.step.href} aria-describedby="next-step">
              {t`Continue`}
            </LinkButton>
          </>
        )}
      </div>
      {!plain && (
        <div className={styles.goal}>
          {earnings && <DailyGoal today={earnings.days[today]} goal={goal} />}
          {weeks > 0 && (
            <p className={styles.streak}>{plural(weeks, { one: `#-week streak`, other: `#-week streak` })}</p>
          )}
        </div>
      )}
      {children && <div className={styles.class}>{children}</div>}
    </section>
  );
}
