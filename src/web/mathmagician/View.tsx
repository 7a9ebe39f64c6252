import { useRef, type ReactNode } from "react";
import { nth } from "../../core/nth.ts";
import { currentLevel } from "../../games/mathmagician/field.ts";
import type { State, Verdict } from "../../games/mathmagician/types.ts";
import { Frame, PauseTool, Stat, Tool } from "../frame/Frame.tsx";
import { EndCard, Overlay, PauseCard } from "../frame/Overlay.tsx";
import { togglePause } from "../loop/actions.ts";
import type { ViewProps } from "../loop/machine.ts";
import { isLive, isPaused, type Session } from "../loop/session.ts";
import { minutes } from "../ui/minutes.ts";
import { Nib, type Mood } from "../ui/Nib.tsx";
import { touch$ } from "../ui/touch.ts";
import { useLatest } from "../ui/useLatest.ts";
import { endGame, startGame, type MagicianSeat } from "./actions.ts";
import { AnswerBox } from "./AnswerBox.tsx";
import { Missed, StartCard } from "./Cards.tsx";
import { Field } from "./Field.tsx";
import { Keypad } from "./Keypad.tsx";
import styles from "./View.module.css";

const BANNER_SECONDS = 2;
const URGENT_SECONDS = 10;
const COMPLAINT = 3000;
const STREAK_WORTH_SHOWING = 3;

function secondsLeft({ run, setup }: Session<MagicianSeat>): number {
  return Math.ceil(
    (run ? run.state.levelEndsAt - run.duration : nth(setup.settings.levels, 0).length) / 1000,
  );
}

/** A wrong or unreadable answer is shown until the player types again, or for a few seconds. */
function complaintOf({ run }: Session<MagicianSeat>): Verdict | undefined {
  const verdict = run?.state.typed === "" ? run.state.verdict : undefined;
  return run && verdict?.kind !== "right" && run.duration < (verdict?.at ?? 0) + COMPLAINT
    ? verdict
    : undefined;
}

function moodOf(state: State | undefined, complaint: Verdict | undefined): Mood {
  if (state?.phase !== "playing") return "happy";
  if (state.boxes.some(({ done }) => done?.kind === "solved")) return "delighted";
  return complaint ? "oops" : "focused";
}

function cover({ session, dispatch }: ViewProps<MagicianSeat>): ReactNode {
  const state = session.run?.state;
  const start = (): void => dispatch(startGame);
  if (!state) return <StartCard levels={session.setup.settings.levels} onStart={start} />;
  if (isPaused(session)) return <PauseCard wizard resumeKey="Esc" onResume={() => dispatch(togglePause)} />;
  return (
    <EndCard
      wizard
      title={secondsLeft(session) === 0 ? "Time’s up!" : "Game over"}
      result={session.game.rules.result(state)}
      extra={["Streak", state.longestStreak]}
      flawed={false}
      onPlayAgain={start}
    >
      <Missed questions={state.missed} />
    </EndCard>
  );
}

export function View({ session, dispatch }: ViewProps<MagicianSeat>): ReactNode {
  const wand = useRef<HTMLSpanElement>(null);
  const keypad = useLatest(touch$) && !session.script;
  const state = session.run?.state;
  const phase = isPaused(session) ? "paused" : (state?.phase ?? "waiting");
  const live = isLive(session);
  const seconds = secondsLeft(session);
  const score = state ? session.game.rules.result(state).score : 0;
  const complaint = complaintOf(session);
  const streak = state?.streak ?? 0;

  return (
    <Frame
      name="mathmagician"
      title="MathMagician"
      phase={phase}
      scene={styles.scene}
      stats={
        <>
          <Stat label="Score" value={score} testId={phase === "ended" ? undefined : "score"} />
          <Stat label="Level" value={(state?.level ?? 0) + 1} testId="level" />
          <Stat
            label="Time"
            value={minutes(seconds)}
            testId="time"
            urgent={live && seconds <= URGENT_SECONDS}
          />
        </>
      }
      tools={
        live && (
          <>
            <PauseTool session={session} dispatch={dispatch} />
            <Tool label="End Game" icon="stop" action={endGame} dispatch={dispatch} />
          </>
        )
      }
    >
      <div className={styles.realm} data-keypad={keypad || undefined}>
        <div className={styles.land}>
          <div className={styles.air}>
            {state && live && (
              <Field
                key={session.serial}
                {...currentLevel(state)}
                level={state.level}
                isLevelNew={currentLevel(state).length / 1000 - seconds < BANNER_SECONDS}
                boxes={state.boxes}
                clock={session.clock}
                wand={wand}
              />
            )}
          </div>
        </div>
        <div className={styles.wall} inert={phase === "waiting" || phase === "ended"}>
          <div className={styles.desk}>
            <div className={styles.wizard}>
              <Nib wizard mood={moodOf(state, complaint)} />
              <span ref={wand} className={styles.wand} />
              {streak >= STREAK_WORTH_SHOWING && <p className={styles.streak}>{streak} in a row</p>}
            </div>
            <AnswerBox
              typed={state?.typed ?? ""}
              complaint={complaint}
              playing={phase === "playing"}
              bare={keypad || session.script !== undefined}
              dispatch={dispatch}
            />
            {keypad && <Keypad dispatch={dispatch} />}
          </div>
        </div>
      </div>
      {phase !== "playing" && (
        <Overlay shade={phase === "waiting" ? "light" : "dark"}>{cover({ session, dispatch })}</Overlay>
      )}
    </Frame>
  );
}
