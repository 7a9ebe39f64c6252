import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { columnsOf, isInHex } from "../../../games/flippy-bit/rules/spawn.ts";
import type { State, Target } from "../../../games/flippy-bit/rules/types.ts";
import { EndCard } from "../../play/frame/EndCard.tsx";
import { Frame, PauseTool, Stat, Tool } from "../../play/frame/Frame.tsx";
import { Overlay, PauseCard } from "../../play/frame/Overlay.tsx";
import { useStageFocus } from "../../play/frame/useStageFocus.ts";
import { togglePause } from "../../play/loop/actions.ts";
import type { ViewProps } from "../../play/loop/game-screen.ts";
import { isPaused } from "../../play/loop/session.ts";
import type { Mood } from "../../ui/Nib.tsx";
import { variables } from "../../ui/variables.ts";
import { restart, type FlippyBitUi } from "./actions.ts";
import { Cannon } from "./Cannon.tsx";
import { Countdown } from "./Countdown.tsx";
import type { ModeParts, PartProps } from "./parts.tsx";
import { Sky } from "./Sky.tsx";
import styles from "./View.module.css";
import { Why } from "./Why.tsx";

function moodOf({ phase, hits, isCorrecting, isMisfired }: State): Mood {
  if (phase.kind !== "playing") return "missed" in phase && phase.missed ? "oops" : "happy";
  if (hits.length > 0) return "delighted";
  return isCorrecting || isMisfired ? "oops" : "focused";
}

function progressOf(state: State, modeParts: ModeParts): readonly [string, number] {
  return (
    modeParts.progress?.(state) ?? [
      t({ message: `Speed`, comment: "Over the level of speed. Room is tight" }),
      state.descent.level + 1,
    ]
  );
}

function missedInWords({ text: target }: Target): string {
  return t({
    message: `You missed ${target}`,
    comment: "The target is the number on the invader that landed",
  });
}

function cover({ session, dispatch, state }: PartProps, modeParts: ModeParts): ReactNode {
  const { phase } = state;
  if (isPaused(session))
    return (
      <PauseCard game="flippy-bit" resumeKey="P" onResume={() => dispatch(togglePause)}>
        {modeParts.whilePaused?.({ session, dispatch, state }) ?? <div>{modeParts.how(state)}</div>}
      </PauseCard>
    );
  if (phase.kind === "countdown") return <Countdown count={phase.count}>{modeParts.how(state)}</Countdown>;
  if (phase.kind !== "ended") return null;
  const hasMisses = phase.missed !== undefined || state.missed.length > 0;
  return (
    <EndCard
      title={phase.missed ? missedInWords(phase.missed) : (modeParts.doneTitle?.(state) ?? t`All done`)}
      result={session.rules.result(state)}
      extra={
        phase.missed
          ? progressOf(state, modeParts)
          : [
              t({ message: `Missed`, comment: "Over the number of misses. Room is tight" }),
              state.missed.length,
            ]
      }
      flawed={phase.missed !== undefined}
      practiseIn={hasMisses && isInHex(state.settings) ? "practice" : undefined}
      onPlayAgain={() => dispatch(restart)}
    >
      {modeParts.lesson(
        state,
        phase.missed && <Why target={phase.missed} settings={state.settings} row={state.row} />,
      )}

      {phase.missed?.value === state.row && <p>{t`Your bits were right, but you did not fire.`}</p>}
    </EndCard>
  );
}

export function View({
  session,
  dispatch,
  modeParts,
}: ViewProps<FlippyBitUi> & { readonly modeParts: ModeParts }): ReactNode {
  const battle = useStageFocus(session.runCount);
  const state = session.run?.state;
  if (!state) return null;
  const phase = isPaused(session) ? "paused" : state.phase.kind.replace("explaining", "playing");
  const parts = { session, dispatch, state };
  const columns = columnsOf(state.settings).length;
  const [progress, far] = progressOf(state, modeParts);
  const aim = (state.targets[0] ?? state.recent.at(-1))?.column ?? (columns - 1) / 2;

  return (
    <Frame
      name="flippy-bit"
      title="Flippy Bit"
      how={
        <>
          {modeParts.how(state)}{" "}
          {t({ message: `T says the target again, and P pauses.`, comment: "T and P are keys" })}
        </>
      }
      phase={phase}
      scene={styles.scene}
      stats={
        <>
          <Stat label={t`Score`} value={state.score} testId={phase === "ended" ? undefined : "score"} />
          {phase !== "ended" && <Stat label={progress} value={far} />}
        </>
      }
      tools={
        <>
          <PauseTool session={session} dispatch={dispatch} />
          <Tool label={t`Restart`} icon="restart" action={restart} dispatch={dispatch} />
        </>
      }
    >
      <div ref={battle} className={styles.battle} style={variables({ columns })}>
        <div className={styles.field}>
          <div className={styles.lanes}>
            <Sky key={session.runCount} state={state} clock={session.clock} Label={modeParts.Label} />
            {modeParts.Notice && phase === "playing" && <modeParts.Notice {...parts} />}
          </div>
          <div className={styles.line} data-testid="check-line" />
        </div>
        <div className={styles.planet}>
          <div>
            <div className={styles.carriage} style={{ transform: `translateX(${aim * 100}%)` }}>
              <Cannon mood={moodOf(state)} />
            </div>
          </div>
          <modeParts.Controls {...parts} />
        </div>
      </div>
      {phase !== "playing" && (
        <Overlay shade={phase === "countdown" ? "light" : "dark"}>{cover(parts, modeParts)}</Overlay>
      )}
    </Frame>
  );
}
