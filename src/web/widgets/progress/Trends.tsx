import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { practiceModeFor } from "../../../games/list.ts";
import type { DayRecord, Learner } from "../../../learning/learner.ts";
import { modeLink } from "../../play/mode-link.ts";
import { locale } from "../../ui/language/words.ts";
import styles from "./Report.module.css";
import { Trend } from "./Trend.tsx";
import { showSeconds } from "./words.ts";

function titlesBySubject(): Readonly<Record<string, Readonly<Record<"right" | "time", string>>>> {
  return {
    sums: {
      right: t({
        message: `Sums right`,
        comment: "A chart: the share of additions and subtractions answered correctly",
      }),
      time: t`Sums, thinking time`,
    },
    tables: {
      right: t({
        message: `Tables right`,
        comment: "A chart: the share of times-table questions answered correctly",
      }),
      time: t`Tables, thinking time`,
    },
    nibbles: {
      right: t({ message: `Hex right`, comment: "A chart: the share of hex digits answered correctly" }),
      time: t`Hex, thinking time`,
    },
  };
}

function showPercent(percent: number): string {
  return (Math.floor(percent) / 100).toLocaleString(locale(), { style: "percent" });
}
/** Fewer answers in a day say too little to plot. */
const FEWEST = 5;

function byDay({ days }: Learner, valueOf: (diary: DayRecord) => number | undefined): [number, number][] {
  return Object.entries(days)
    .flatMap(([day, diary]): [number, number][] => {
      const value = valueOf(diary);
      return value === undefined ? [] : [[Number(day), value]];
    })
    .sort(([a], [b]) => a - b);
}

export function Trends({ learner }: { readonly learner: Learner }): ReactNode {
  const subjects = Object.entries(titlesBySubject())
    .map(([subject, titles]) => ({
      subject,
      titles,
      accuracy: byDay(learner, ({ tallies: { [subject]: tally } }) =>
        tally && tally.right + tally.wrong >= FEWEST
          ? (100 * tally.right) / (tally.right + tally.wrong)
          : undefined,
      ),
      speed: byDay(learner, ({ tallies: { [subject]: tally } }) =>
        tally && tally.timed >= FEWEST ? Math.exp(tally.logTimes / tally.timed) : undefined,
      ),
    }))
    .filter(({ accuracy }) => accuracy.length > 0);
  const blank = {
    subject: "any",
    titles: {
      right: t({ message: `Answers right`, comment: "A chart: the share answered correctly" }),
      time: t`Answers, thinking time`,
    },
    accuracy: [],
    speed: [],
  };
  const practise = (
    <span>
      <Trans>
        One game of <a href={modeLink(practiceModeFor("add"))}>Practice</a> starts this chart.
      </Trans>
    </span>
  );
  return (
    <div className={styles.trends}>
      {(subjects.length > 0 ? subjects : [blank]).flatMap(({ subject, titles, accuracy, speed }) => [
        <Trend
          key={`${subject} right`}
          title={titles.right}
          points={accuracy}
          most={100}
          show={showPercent}
          empty={practise}
        />,
        <Trend
          key={`${subject} time`}
          title={titles.time}
          points={speed}
          show={showSeconds}
          empty={practise}
        />,
      ])}
      <Trend
        title={t`Simon’s longest series`}
        points={byDay(learner, ({ series }) => series || undefined)}
        show={String}
        empty={
          <span>
            <Trans>
              The first score in <a href="#/simon">Simon</a> starts this chart.
            </Trans>
          </span>
        }
      />
    </div>
  );
}
