import { t } from "@lingui/core/macro";
import { lazy, Suspense, use, useEffect, useRef, useState, type ReactNode } from "react";
import { accuracy, type Result } from "../../../core/rules.ts";
import { slowInLink } from "../../../core/slow.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { Burst } from "./Burst.tsx";
import own from "./EndCard.module.css";
import styles from "./Overlay.module.css";
import { OrPress } from "./Overlay.tsx";
import { GamePageContext } from "./page-context.ts";
import { AnalysisButton, RunButtons } from "./RunButtons.tsx";
import { useStrayTaps } from "./useStrayTaps.ts";
import { VerdictContext } from "./verdict-context.ts";
import { withWords } from "../../ui/language/words.ts";

interface EndProps {
  readonly title: string;
  readonly wizard?: boolean;
  readonly result: Result;
  /** One more figure that this game is proud of. */
  readonly extra?: readonly [label: string, value: string | number];
  readonly flawed: boolean;
  /** The mode that can ask again what was missed, if anything was. */
  readonly practiseIn?: string | undefined;
  /** An address to go on to, which then comes before playing again. */
  readonly onward?: string | undefined;
  /** What was missed is the main thing, and gets all the room that there is. */
  readonly isLong?: boolean;
  /** Given for a game that is won or lost, and has no score to beat. */
  readonly hasWon?: boolean;
  readonly onPlayAgain: () => void;
  /** What was missed. */
  readonly children: ReactNode;
}

/** If it cannot be fetched, the end screen does without it. */
const Earned = lazy(() =>
  withWords(import("../rewards/Earned.tsx")).then(
    ({ Earned }) => ({ default: Earned }),
    () => ({ default: () => null }),
  ),
);

const CONFETTI = "*".repeat(16);

export function EndCard({
  title,
  wizard,
  result,
  extra,
  flawed,
  practiseIn,
  onward,
  isLong,
  hasWon,
  onPlayAgain,
  children,
}: EndProps): ReactNode {
  const { best, isNewBest, lastRun, watching, isAssignment, isWorkDone } = use(GamePageContext);
  const verdict = use(VerdictContext)?.(result);
  // Set work and races have their own way on.
  const next = isAssignment || verdict ? undefined : onward;
  const againLook = isWorkDone ? "plain" : "primary";
  const heading = verdict?.headline ?? title;
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    const first = section.current?.querySelector<HTMLElement>("[data-onward]") ?? section.current;
    if (!watching) first?.focus({ preventScroll: true });
  }, [watching]);
  const [showsMore, setShowsMore] = useState(false);
  const strayTaps = useStrayTaps();
  const mood = flawed ? "oops" : "happy";
  const cheers = hasWon ?? isNewBest;
  const percent = accuracy(result);
  const figures = [
    ...(watching
      ? []
      : [
          [
            t({ message: `Best`, comment: "Above the player’s highest score. Keep it short." }),
            Math.max(best?.score ?? 0, result.score),
          ] as const,
        ]),
    [
      t({ message: `Accuracy`, comment: "Above the share of answers that were right. Keep it short." }),
      percent === undefined ? "–" : t({ message: `${percent}%`, comment: "A percentage" }),
    ],
    ...(extra ? [extra] : []),
  ] as const;

  return (
    <section
      className={styles.end}
      ref={section}
      data-long={isLong}
      tabIndex={-1}
      aria-label={heading}
      {...strayTaps}
    >
      <div className={styles.nib}>
        {cheers && <Burst pieces={CONFETTI} className={styles.confetti} />}
        <Nib mood={cheers ? "delighted" : mood} wizard={wizard} />
      </div>
      <div>
        <h2>{heading}</h2>
        <p className={styles.score}>
          <span className="spoken-only">
            {t({ message: `Score:`, comment: "Read aloud before the number" })}{" "}
          </span>
          <span data-testid="score">{result.score}</span>
          {isNewBest && hasWon === undefined && (
            <span className={styles.newBest}>
              <Icon name="star" /> {t({ message: `New best!`, comment: "The player’s highest score so far" })}
            </span>
          )}
        </p>
        <dl className={styles.figures}>
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {!watching && (
          <div className={own.earned}>
            <Suspense>{lastRun && <Earned run={lastRun.id} />}</Suspense>
          </div>
        )}
      </div>
      <div className={styles.lesson}>
        {verdict?.reason && <p className={own.reason}>{verdict.reason}</p>}
        {children}
      </div>
      {!watching && (
        <div className={styles.actions}>
          <div className={styles.again}>
            {next && (
              <LinkButton look="primary" icon="play" href={next} data-onward>
                {t`Continue`}
              </LinkButton>
            )}
            <Button look={next ? "icon" : againLook} icon="restart" onClick={onPlayAgain}>
              {t({ message: `Play Again`, comment: "Button. Keep it short." })}
            </Button>
            {lastRun && <AnalysisButton run={lastRun.id} />}
            {lastRun && (
              <Button
                look="icon"
                icon="more"
                aria-expanded={showsMore}
                onClick={() => setShowsMore(!showsMore)}
              >
                {t({ message: `More`, comment: "Button that shows more buttons" })}
              </Button>
            )}
          </div>
          {showsMore && lastRun ? (
            <RunButtons replay={lastRun}>
              {practiseIn && (
                <LinkButton
                  href={`#/${lastRun.game}?mode=${practiseIn}&missed=${lastRun.id}${slowInLink(lastRun.settings)}`}
                >
                  {t({
                    message: `Practise what I missed`,
                    comment: "Button: be asked again what was answered wrongly or too late",
                  })}
                </LinkButton>
              )}
            </RunButtons>
          ) : (
            <OrPress
              name={t({ message: `Enter`, context: "key", comment: "The name of the key on a keyboard" })}
            />
          )}
        </div>
      )}
    </section>
  );
}
