import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { classicOnly } from "../../../../../games/mathmagician/classic-only.ts";
import { currentLevel } from "../../../../../games/mathmagician/rules/field.ts";
import { Banner } from "../../../../play/frame/Banner.tsx";
import type { ViewProps } from "../../../../play/loop/game-screen.ts";
import type { MathMagicianUi } from "../../actions.ts";
import styles from "../../Cards.module.css";
import { Missed, StartCard } from "../../Cards.tsx";
import { Field } from "../../Field.tsx";
import { PLAIN } from "../../lettering.tsx";
import { mathMagicianScreen } from "../../screen.tsx";
import { LevelStat, timedEndTitle, TimeStat } from "../../Stats.tsx";
import { topicName } from "../../words.ts";
import { showSum } from "../../../../ui/language/sums.ts";

/** Sums that land do not lower accuracy, so "You missed 6" would stand oddly beside 100%. */
function landed(count: number): string {
  return t({
    message: `Reached the ground: ${count}`,
    comment: "A heading over the sums that fell to the ground",
  });
}

const BANNER = 2000;

const SIGNS: Readonly<Record<string, string>> = {
  "add-subtract": "+ −",
  "multiply-divide": "× ÷",
  "two-steps": "( )",
};

function ClassicStart({ session, dispatch }: ViewProps<MathMagicianUi>): ReactNode {
  return (
    <StartCard title={t`Save the castle!`} dispatch={dispatch}>
      <p>{t`Answer any falling box to zap it.`}</p>
      <ol className={styles.levels}>
        {session.setup.settings.levels.map(({ topic }, index) => (
          <li key={index}>
            <b aria-hidden="true" dir="ltr">
              {showSum(SIGNS[topic] ?? "")}
            </b>
            {topicName(topic)}
          </li>
        ))}
      </ol>
    </StartCard>
  );
}

export const gameScreen = mathMagicianScreen(classicOnly, {
  Stats: (props) => (
    <>
      <LevelStat {...props} />
      <TimeStat {...props} />
    </>
  ),
  Start: ClassicStart,
  Questions({ session: { run, clock }, state, wand }) {
    const { topic, lanes } = currentLevel(state);
    const level = state.level + 1;
    return (
      <>
        {(run?.duration ?? 0) < state.levelStartedAt + BANNER && (
          <Banner key={state.level} title={t`Level ${level}`} detail={topicName(topic)} />
        )}
        <Field boxes={state.boxes} lanes={lanes.length} clock={clock} wand={wand} lettering={PLAIN} />
      </>
    );
  },
  ending: (session, state) => ({
    title: timedEndTitle(session),
    extra: [
      t({ message: `Most in a row`, comment: "The longest run of right answers, on the end screen" }),
      state.longestStreak,
    ],
    lesson: <Missed some={landed(state.missed.length)} questions={state.missed} Answered={PLAIN.Answered} />,
  }),
});
