import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { timeOf, type Analysis } from "../../../core/analysis.ts";
import { upTo } from "../../../core/nth.ts";
import type { Millis } from "../../../core/rules.ts";
import type { Turn } from "../../../core/turns.ts";
import { minutes } from "../../ui/minutes.ts";
import styles from "./Analysis.module.css";
import { seconds } from "./words.ts";

interface Runner {
  readonly name: string;
  readonly turns: readonly Turn[];
}

const CHECKPOINTS = 5;
/** Fewer bars keep this width, and leave the rest empty. */
const FEWEST_BARS = 8;

function momentsOf({ turns }: Runner): readonly Millis[] {
  return turns.flatMap(({ solvedAt }) => solvedAt ?? []).sort((a, b) => a - b);
}

interface PlotProps {
  readonly top: string;
  readonly ends: readonly [string, string];
  readonly children: ReactNode;
}

/** Its children are drawn in a square of 1, with 0 at the foot. */
function Plot({ top, ends, children }: PlotProps): ReactNode {
  return (
    <div className={styles.plot} aria-hidden="true">
      <span>{top}</span>
      <svg viewBox="0 -1 1 1" preserveAspectRatio="none">
        <g transform="scale(1 -1)">{children}</g>
      </svg>
      <p>
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </p>
    </div>
  );
}

/** How many were solved as time went on. The first runner is this run. */
export function PaceChart({
  title,
  runners,
}: {
  readonly title: string;
  readonly runners: readonly Runner[];
}): ReactNode {
  const tracks = runners.map(momentsOf);
  const length = Math.ceil(Math.max(1, ...tracks.map((moments) => moments.at(-1) ?? 0)) / 1000);
  const most = Math.max(1, ...tracks.map((moments) => moments.length));
  const checkpoints = new Set(upTo(CHECKPOINTS).map((at) => Math.ceil((length * (at + 1)) / CHECKPOINTS)));
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <Plot top={String(most)} ends={["0:00", minutes(length)]}>
        {tracks
          .map((moments, runner) => (
            <path
              key={runner}
              data-runner={runner}
              d={`M0 0${moments.map((at, done) => `L${at / 1000 / length} ${(done + 1) / most}`).join("")}`}
            />
          ))
          .reverse()}
      </Plot>
      <p className={styles.key} aria-hidden="true">
        {runners.map(({ name }, runner) => (
          <span key={runner}>
            <i data-runner={runner} /> {name}
          </span>
        ))}
      </p>
      <div className="spoken-only">
        <table aria-label={title}>
          <thead>
            <tr>
              {[t`Time`, ...runners.map(({ name }) => name)].map((name, column) => (
                <th key={column} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Array.from(checkpoints, (second) => (
              <tr key={second}>
                <th scope="row">{minutes(second)}</th>
                {tracks.map((moments, runner) => (
                  <td key={runner}>{moments.filter((at) => at <= 1000 * second).length}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}

interface TimesProps {
  readonly title: string;
  readonly analysis: Analysis;
  /** What entering an answer is called in this game. */
  readonly typing: string;
}

/** A bar for each question. The table of all questions has its figures. */
export function TimesChart({ title, analysis: { turns }, typing }: TimesProps): ReactNode {
  const longest = turns.reduce((most, turn) => Math.max(most, timeOf(turn)), 1);
  const places = Math.max(FEWEST_BARS, turns.length);
  const bars = (from: (turn: Turn) => number, to: (turn: Turn) => number): string =>
    turns
      .map(
        (turn, at) =>
          // eslint-disable-next-line lingui/no-unlocalized-strings -- An SVG path.
          `M${(at + 0.1) / places} ${from(turn) / longest}V${to(turn) / longest}h${0.8 / places}V${from(turn) / longest}z`,
      )
      .join("");
  const misses = turns.map(({ isRight }, at) => (isRight ? "" : `M${(at + 0.5) / places} -0.05v0`)).join("");
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <p className="spoken-only">
        {t({
          message: `Its numbers are in the table at the end.`,
          comment: "Read aloud in place of a chart",
        })}
      </p>
      <Plot top={seconds(longest)} ends={["", ""]}>
        <path
          data-part="thinking"
          d={bars(
            () => 0,
            ({ thinking }) => thinking,
          )}
        />
        <path data-part="typing" d={bars(({ thinking }) => thinking, timeOf)} />
        <path data-part="miss" d={misses} />
      </Plot>
      <p className={styles.key} aria-hidden="true">
        <span>
          <i data-part="thinking" />{" "}
          {t({ message: `Thinking`, comment: "The time spent thinking, before starting to answer" })}
        </span>
        <span>
          <i data-part="typing" /> {typing}
        </span>
        {misses && (
          <span>
            <i data-part="miss" />{" "}
            {t({ message: `Missed`, comment: "In a chart’s key: questions that were not answered right" })}
          </span>
        )}
      </p>
    </figure>
  );
}
