import type { ReactNode } from "react";
import { hex } from "../../games/flippy-bit/byte.ts";
import type { State } from "../../games/flippy-bit/types.ts";
import { Frame, PauseTool, Stat, Tool } from "../frame/Frame.tsx";
import { EndCard, Overlay, PauseCard } from "../frame/Overlay.tsx";
import { togglePause } from "../loop/actions.ts";
import type { ViewProps } from "../loop/machine.ts";
import { isPaused } from "../loop/session.ts";
import type { Mood } from "../ui/Nib.tsx";
import { variables } from "../ui/variables.ts";
import { restart, type FlippySeat } from "./actions.ts";
import { Cannon } from "./Cannon.tsx";
import { Countdown } from "./Countdown.tsx";
import { Deck } from "./Deck.tsx";
import { Lesson } from "./Lesson.tsx";
import { Sky } from "./Sky.tsx";
import styles from "./View.module.css";

const MIDDLE_COLUMN = 2;

function moodOf({ phase, hits }: State): Mood {
  if (phase.kind !== "playing") return phase.kind === "ended" ? "oops" : "happy";
  return hits.length > 0 ? "delighted" : "focused";
}

function cover({ session, dispatch }: ViewProps<FlippySeat>, state: State): ReactNode {
  const { phase } = state;
  if (isPaused(session)) return <PauseCard resumeKey="P" onResume={() => dispatch(togglePause)} />;
  if (phase.kind === "countdown")
    return <Countdown count={phase.count} atLine={state.settings.check === "line"} />;
  if (phase.kind === "playing") return null;
  return (
    <EndCard
      title={`${hex(phase.missed.value)} got through`}
      result={session.game.rules.result(state)}
      extra={["Speed", state.descent.level + 1]}
      flawed
      onPlayAgain={() => dispatch(restart)}
    >
      <Lesson missed={phase.missed.value} row={state.row} />
    </EndCard>
  );
}

export function View({ session, dispatch }: ViewProps<FlippySeat>): ReactNode {
  const state = session.run?.state;
  if (!state) return null;
  const phase = isPaused(session) ? "paused" : state.phase.kind;
  const aim = state.targets[0] ?? state.recent.at(-1);

  return (
    <Frame
      name="flippy-bit"
      title="Flippy Bit"
      phase={phase}
      scene={styles.scene}
      stats={
        <>
          <Stat label="Score" value={state.score} testId={phase === "ended" ? undefined : "score"} />
          <Stat label="Speed" value={state.descent.level + 1} />
        </>
      }
      tools={
        <>
          <PauseTool session={session} dispatch={dispatch} />
          <Tool label="Restart" icon="restart" action={restart} dispatch={dispatch} />
        </>
      }
    >
      <div className={styles.battle}>
        <div className={styles.field}>
          <div className={styles.lanes}>
            <Sky key={session.serial} state={state} clock={session.clock} />
          </div>
          <div className={styles.line} data-testid="check-line" />
        </div>
        <div className={styles.planet}>
          <div>
            <div className={styles.carriage} style={variables({ column: aim?.column ?? MIDDLE_COLUMN })}>
              <Cannon mood={moodOf(state)} />
            </div>
          </div>
          <Deck
            row={state.row}
            locked={state.row === state.targets[0]?.value}
            cursor={session.panel.cursor}
            dispatch={dispatch}
          />
        </div>
      </div>
      {phase !== "playing" && (
        <Overlay shade={phase === "countdown" ? "light" : "dark"}>
          {cover({ session, dispatch }, state)}
        </Overlay>
      )}
    </Frame>
  );
}
