import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { timeOf, type Analysis } from "../../../core/analysis.ts";
import type { Replay } from "../../../core/replay.ts";
import type { Turn } from "../../../core/turns.ts";
import { BitsText } from "../../ui/BitsText.tsx";
import { LinkButton } from "../../ui/Button.tsx";
import { Maths } from "../../ui/Maths.tsx";
import styles from "./Analysis.module.css";
import { PaceChart, TimesChart } from "./Charts.tsx";
import { practiceLink } from "./practice-link.ts";
import { adviceInWords, seconds } from "./words.ts";
import { labelsFor } from "./labels.ts";

export interface Rival {
  readonly turns: readonly Turn[];
  /** Otherwise this run is the best, and the rival comes second. */
  readonly isBest: boolean;
}

interface Props {
  readonly replay: Replay;
  readonly analysis: Analysis;
  readonly rival: Rival | undefined;
  readonly onLeave: () => void;
}

const MOST_SLOW_SHOWN = 8;

function Asked({ turn: { question, isAboutBits } }: { readonly turn: Turn }): ReactNode {
  if (typeof question === "number") {
    const length = question;
    return t({ message: `Series of ${length}`, comment: "A run of so many lights in Simon" });
  }
  return isAboutBits ? <BitsText text={question} /> : <Maths text={question} />;
}

export function AnalysisView({ replay, analysis, rival, onLeave }: Props): ReactNode {
  const { turns, slow, wastedFlips } = analysis;
  if (turns.length === 0) return <p data-analysis="">{t`This game has no answers to look at.`}</p>;
  const labels = labelsFor(analysis);
  const typing =
    wastedFlips === undefined
      ? labels.typing
      : {
          each: t({ message: `Entering`, comment: "The time spent flipping bits to put in an answer" }),
          all: t({
            message: `All entering`,
            comment: "The total time spent flipping bits to put in answers",
          }),
        };
  const practice = practiceLink(replay, analysis);
  const extraFlips = t({
    message: `Extra flips`,
    comment: "How many more bits were flipped than the answer needed",
  });
  const figures = [
    [labels.usual, analysis.usual > 0 ? seconds(analysis.usual) : undefined],
    [t({ message: `All thinking`, comment: "The total time spent thinking" }), seconds(analysis.thinking)],
    [typing.all, seconds(analysis.typing)],
    [extraFlips, wastedFlips],
  ] as const;
  const runners = [
    { name: t({ message: `This game`, comment: "In a chart’s key: the game that was just played" }), turns },
    ...(rival
      ? [
          {
            name: rival.isBest
              ? t({ message: `Your best`, comment: "In a chart’s key: the player’s best game" })
              : t({ message: `Your next best`, comment: "In a chart’s key: the player’s second best game" }),
            turns: rival.turns,
          },
        ]
      : []),
  ];
  return (
    <div className={styles.analysis} data-analysis="">
      <div className={styles.advice}>
        <p id="advice">{adviceInWords(analysis)}</p>
        {practice && (
          <LinkButton look="primary" icon="play" href={practice} aria-describedby="advice" onClick={onLeave}>
            {t({ message: `Practise`, comment: "Button, a verb" })}
          </LinkButton>
        )}
      </div>
      <dl className={styles.figures}>
        {figures.map(
          ([label, value], at) =>
            value !== undefined && (
              <div key={at}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <div className={styles.charts}>
        <PaceChart title={labels.pace} runners={runners} />
        <TimesChart title={labels.times} analysis={analysis} typing={typing.each} />
      </div>
      {slow.length > 0 && (
        <div>
          <h3>{labels.slow}</h3>
          <ol className={styles.slow} aria-label={labels.slow}>
            {slow.slice(0, MOST_SLOW_SHOWN).map((turn, at) => (
              <li key={at}>
                <span>
                  <Asked turn={turn} />
                </span>{" "}
                <b>{seconds(timeOf(turn))}</b>
              </li>
            ))}
          </ol>
        </div>
      )}
      <details>
        <summary>{labels.all}</summary>
        <table aria-label={labels.times}>
          <thead>
            <tr>
              {[
                labels.one,
                t({ message: `Thinking`, comment: "The time spent thinking, before starting to answer" }),
                typing.each,
                ...(wastedFlips === undefined ? [] : [extraFlips]),
              ].map((name, column) => (
                <th key={column} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {turns.map((turn, at) => (
              <tr key={at}>
                <th scope="row">
                  <Asked turn={turn} />{" "}
                  {!turn.isRight && (
                    <small>
                      {t({ message: `missed`, comment: "Beside a question that was not answered right" })}
                    </small>
                  )}
                </th>
                <td>{seconds(turn.thinking)}</td>
                <td>{seconds(turn.typing)}</td>
                {wastedFlips !== undefined && <td>{turn.wastedFlips}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
