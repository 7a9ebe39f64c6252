import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { ASKING_WORLDS } from "../../../../arithmetic/syllabus/steps.ts";
import { itemInFocus } from "../../../../games/flippy-bit/rules/quiz.ts";
import { Frame, PauseTool } from "../../../play/frame/Frame.tsx";
import { Overlay, PauseCard } from "../../../play/frame/Overlay.tsx";
import { useStageFocus } from "../../../play/frame/useStageFocus.ts";
import { togglePause } from "../../../play/loop/actions.ts";
import type { ViewProps } from "../../../play/loop/game-screen.ts";
import { isLive, isPaused } from "../../../play/loop/session.ts";
import { SCENES } from "../../../play/scenes.ts";
import { restart, type FlippyBitUi } from "../actions.ts";
import { Countdown } from "../Countdown.tsx";
import space from "../View.module.css";
import { quizIn } from "./actions.ts";
import { Entry } from "./Entry.tsx";
import type { QuizParts } from "./parts.ts";
import styles from "./View.module.css";
import { Button } from "../../../ui/Button.tsx";

type Props = ViewProps<FlippyBitUi> & { readonly parts: QuizParts };

function cover({ session, dispatch, parts }: Props): ReactNode {
  const state = quizIn(session);
  if (!state) return parts.before?.({ session, dispatch });
  if (isPaused(session))
    return (
      <PauseCard
        game="flippy-bit"
        resumeKey={t({ message: `Esc`, context: "key", comment: "The name of a key" })}
        onResume={() => dispatch(togglePause)}
      >
        <div>{parts.how(state)}</div>
        <Button icon="restart" onClick={() => dispatch(restart)}>{t`Restart`}</Button>
      </PauseCard>
    );
  if (state.phase.kind === "countdown")
    return <Countdown count={state.phase.count}>{parts.how(state)}</Countdown>;
  return <parts.End session={session} dispatch={dispatch} state={state} />;
}

/** Flippy Bit's space, over the world that the question comes from. */
export function View({ session, dispatch, parts }: Props): ReactNode {
  const battle = useStageFocus(session.runCount);
  const state = quizIn(session);
  const phase = isPaused(session) ? "paused" : (state?.phase.kind ?? "waiting");
  const item = state && itemInFocus(state);
  const { way, topics } = session.setup.settings.quiz ?? {};
  const step =
    state?.quiz.items[Math.min(state.quiz.place, state.quiz.items.length - 1)]?.step ?? topics?.[0]?.[0];
  const world =
    way === "paper" ? undefined : ASKING_WORLDS.find(({ steps }) => steps.some(({ id }) => id === step));
  const props = state && { session, dispatch, state };
  return (
    <Frame
      name="flippy-bit"
      title="Flippy Bit"
      how={t`Number keys flip bits or pick a choice, and Enter answers. The question mark says the question again, and Escape pauses.`}
      phase={phase}
      scene={space.scene}
      stats={state && parts.stats(state, session.run?.duration ?? 0)}
      tools={isLive(session) && <PauseTool session={session} dispatch={dispatch} />}
    >
      <div ref={battle} className={styles.battle} inert={phase !== "playing"}>
        <div className={styles.field}>
          {world && <img className={styles.world} src={SCENES[world.id]} alt="" />}
          {props && phase !== "countdown" && <parts.Field key={session.runCount} {...props} />}
        </div>
        {props && item && (
          <div className={styles.controls}>
            <div className={styles.buttons}>
              <parts.Buttons {...props} item={item} />
            </div>
            <Entry {...props} item={item} />
          </div>
        )}
      </div>
      {phase !== "playing" && (
        <Overlay shade={phase === "countdown" || phase === "waiting" ? "light" : "dark"}>
          {cover({ session, dispatch, parts })}
        </Overlay>
      )}
    </Frame>
  );
}
