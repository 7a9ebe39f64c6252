import { t } from "@lingui/core/macro";
import { useRef, useState, type ReactNode } from "react";
import { isTooLate } from "../../../games/mathmagician/modes/late-answers.ts";
import type { State, Verdict } from "../../../games/mathmagician/rules/types.ts";
import { AnswerBox } from "../../play/frame/AnswerBox.tsx";
import { EndCard } from "../../play/frame/EndCard.tsx";
import { Frame, PauseTool, Stat, Tool } from "../../play/frame/Frame.tsx";
import { Keypad } from "../../play/frame/Keypad.tsx";
import { Overlay, PauseCard } from "../../play/frame/Overlay.tsx";
import { togglePause } from "../../play/loop/actions.ts";
import type { ViewProps } from "../../play/loop/game-screen.ts";
import { isLive, isPaused, type Session } from "../../play/loop/session.ts";
import { Nib, type Mood } from "../../ui/Nib.tsx";
import { touch$ } from "../../ui/touch.ts";
import { useLatest } from "../../ui/useLatest.ts";
import { endGame, startGame, TYPING, type MathMagicianUi } from "./actions.ts";
import { DIGITS } from "../../play/answers/keypads.ts";
import type { ModeParts } from "./parts.ts";
import styles from "./View.module.css";
import { SessionContext } from "./Why.tsx";
import { TYPED_NUMBER } from "../../ui/language/sums.ts";

const FEEDBACK_TIME = 3000;
const STREAK_WORTH_SHOWING = 3;

/** A warm-up has no end screen: it leads back to the start. */
function phaseOf(session: Session<MathMagicianUi>): "waiting" | "playing" | "paused" | "ended" {
  if (isLive(session)) return isPaused(session) ? "paused" : "playing";
  return session.run?.settings === session.setup.settings ? "ended" : "waiting";
}

/** A wrong or unreadable answer is shown until the player types again, or for a few seconds. */
function feedbackOf({ run }: Session<MathMagicianUi>): Verdict | undefined {
  const verdict = run?.state.typed === "" ? run.state.verdict : undefined;
  return run && verdict?.kind !== "right" && run.duration < (verdict?.at ?? 0) + FEEDBACK_TIME
    ? verdict
    : undefined;
}

function moodOf(state: State | undefined, feedback: Verdict | undefined): Mood {
  if (state?.phase !== "playing") return "happy";
  if (state.settings.kind !== "exam" && state.boxes.some(({ done }) => done?.kind === "solved"))
    return "delighted";
  return (feedback ? !feedback.hint : state.isCorrecting) ? "oops" : "focused";
}

function cover({ session, dispatch }: ViewProps<MathMagicianUi>, modeParts: ModeParts): ReactNode {
  const state = session.run?.state;
  if (!state || phaseOf(session) === "waiting")
    return <modeParts.Start session={session} dispatch={dispatch} />;
  if (isPaused(session))
    return (
      <PauseCard
        game="mathmagician"
        wizard
        resumeKey={t({ message: `Esc`, context: "key", comment: "The name of a key" })}
        onResume={() => dispatch(togglePause)}
      />
    );
  const own = modeParts.ownEnd?.({ session, dispatch }, state);
  if (own || !modeParts.ending) return own;
  const { lesson, ...ending } = modeParts.ending(session, state);
  return (
    <EndCard
      wizard
      result={session.rules.result(state)}
      flawed={false}
      practiseIn={state.missed.length > 0 && !ending.onward ? "practice" : undefined}
      {...ending}
      onPlayAgain={() => dispatch(startGame)}
    >
      {lesson}
    </EndCard>
  );
}

export function View({
  session,
  dispatch,
  modeParts,
}: ViewProps<MathMagicianUi> & { readonly modeParts: ModeParts }): ReactNode {
  const wand = useRef<HTMLSpanElement>(null);
  const hasKeypad = useLatest(touch$) && !session.watchedLog;
  const entry = modeParts.entry?.({ session, dispatch }) ?? DIGITS;
  const { notation = TYPED_NUMBER } = entry;
  const state = session.run?.state;
  const phase = phaseOf(session);
  const live = isLive(session);
  const feedback = feedbackOf(session);
  // The landed box goes before the feedback does.
  const [late, setLate] = useState<Verdict>();
  if (state && feedback && feedback !== late && isTooLate(state, feedback.typed)) setLate(feedback);
  const showsMarks = !session.setup.settings.exam && !session.setup.settings.placement;
  const streak = showsMarks ? (state?.streak ?? 0) : 0;

  return (
    <Frame
      name="mathmagician"
      title="MathMagician"
      how={t({
        message: `Enter starts and answers. T or the question mark says the question again, and Escape pauses.`,
        comment: "Enter, T and Escape are keys",
      })}
      phase={phase}
      scene={styles.scene}
      stats={
        <>
          {showsMarks && (
            <Stat
              label={t({ message: `Score`, comment: "Over a number at the top of a game. Room is tight" })}
              value={state?.score ?? 0}
              testId={phase === "ended" ? undefined : "score"}
            />
          )}
          <modeParts.Stats session={session} />
        </>
      }
      tools={
        live && (
          <>
            <PauseTool session={session} dispatch={dispatch} />
            <Tool
              label={t({ message: `End Game`, comment: "A button that stops the game" })}
              icon="stop"
              action={endGame}
              dispatch={dispatch}
            />
          </>
        )
      }
    >
      <div className={styles.realm} data-keypad={hasKeypad ? entry.layout : undefined}>
        <div className={styles.land}>
          <div className={styles.questions}>
            {state && live && (
              <modeParts.Questions
                key={session.runCount}
                session={session}
                dispatch={dispatch}
                state={state}
                wand={wand}
              />
            )}
          </div>
        </div>
        <div className={styles.wall} inert={!live}>
          <div className={styles.answering}>
            <div className={styles.wizard}>
              <Nib wizard mood={moodOf(state, feedback)} />
              <span ref={wand} className={styles.wand} />
              {streak >= STREAK_WORTH_SHOWING && (
                <p className={styles.streak}>
                  {t({ message: `${streak} in a row`, comment: "Counts right answers. Room is tight" })}
                </p>
              )}
            </div>
            <AnswerBox
              typing={TYPING}
              notation={notation}
              typed={state?.typed ?? ""}
              placeholder={entry.placeholder}
              feedback={feedback}
              isLate={feedback === late}
              hint={entry.hint}
              playing={phase === "playing"}
              bare={hasKeypad || session.watchedLog !== undefined}
              dispatch={dispatch}
            />
            {entry.buttons ??
              (hasKeypad && (
                <Keypad
                  keys={entry.keys}
                  className={styles[entry.layout]}
                  typing={TYPING}
                  notation={notation}
                  dispatch={dispatch}
                />
              ))}
          </div>
        </div>
      </div>
      {phase !== "playing" && (
        <Overlay shade={phase === "waiting" ? "light" : "dark"}>
          <SessionContext value={session}>{cover({ session, dispatch }, modeParts)}</SessionContext>
        </Overlay>
      )}
    </Frame>
  );
}
