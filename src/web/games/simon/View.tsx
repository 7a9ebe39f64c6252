import { t } from "@lingui/core/macro";
import { use, type ReactNode } from "react";
import type { Replay } from "../../../core/replay.ts";
import type { State } from "../../../games/simon/rules/types.ts";
import { Burst } from "../../play/frame/Burst.tsx";
import { Frame, Stat } from "../../play/frame/Frame.tsx";
import { GamePageContext, type GamePage } from "../../play/frame/page-context.ts";
import { AnalysisButton, RunButtons } from "../../play/frame/RunButtons.tsx";
import { useStageFocus } from "../../play/frame/useStageFocus.ts";
import type { ViewProps } from "../../play/loop/game-screen.ts";
import { isLive, isPaused, type Session } from "../../play/loop/session.ts";
import { Nib } from "../../ui/Nib.tsx";
import type { SimonUi } from "./actions.ts";
import { Disc } from "./Disc.tsx";
import type { Coaching, ModeParts, Phase } from "./parts.ts";
import { Toy } from "./Toy.tsx";
import styles from "./View.module.css";
import { oopsItWas } from "./pads.ts";
import { withElements } from "../../ui/language/with-elements.tsx";

const CONFETTI = "*".repeat(26);
/** The toy is told of no other phase, since each change has its styles worked out again. */
const PHASES_WITH_A_LOOK: readonly Phase[] = ["off", "ready", "won"];

function phaseOf(session: Session<SimonUi>): Phase {
  if (!session.uiState.power) return "off";
  return isPaused(session) ? "paused" : (session.run?.state.phase.kind ?? "ready");
}

function countOf(power: boolean, state: State | undefined): string {
  if (!state) return power ? "--" : "";
  return state.phase.kind === "error" ? "!!" : String(state.series.length).padStart(2, "0");
}

function coaching(phase: Phase, state: State | undefined, { best, isNewBest }: GamePage): Coaching {
  if (isNewBest && best) {
    const { score } = best;
    return ["delighted", t`New best: ${score}!`];
  }
  if (phase === "off")
    return [
      "asleep",
      t({ message: `Switch the Power on!`, comment: "Use the word that is printed on the toy’s switch" }),
    ];
  if (!state)
    return ["happy", t({ message: `Press Start!`, comment: "Use the word that is printed on the button" })];
  if (phase === "paused") return ["asleep", t`Paused. Tap here to go on.`];
  switch (state.phase.kind) {
    case "showing":
      return state.phase.longer
        ? [
            "delighted",
            best && state.longest > best.score
              ? t({ message: `New best! One more…`, comment: "Simon’s series gets one light longer" })
              : t({ message: `Yes! One more…`, comment: "Simon’s series gets one light longer" }),
          ]
        : ["focused", t`Watch and listen…`];
    case "listening":
      return ["happy", t`Your turn!`];
    case "error":
      return ["oops", oopsItWas(state.phase.expected)];
    case "ended":
      return ["happy", t({ message: `Again?`, comment: "Invites the player to play again" })];
    case "won": {
      const steps = state.settings.goal;
      return [
        "delighted",
        t({
          message: `All ${steps}! You win!`,
          comment: "The player has repeated the whole series of lights",
        }),
      ];
    }
  }
}

/** Classic has no end screen, and starts again after a win. That win is offered until the next series is repeated. */
function runToOffer(
  { run, uiState }: Session<SimonUi>,
  page: GamePage,
  hasEndScreen: boolean,
): Replay | undefined {
  const { lastRun, earlierRun } = page;
  if (lastRun && !run) return uiState.last ? undefined : lastRun;
  return !hasEndScreen && earlierRun?.result.finished && !run?.state.longest ? earlierRun : undefined;
}

function OrPressEnter(): ReactNode {
  return (
    <small className="keyboard-only">
      {withElements(
        (key) => t`or press ${key}`,
        <kbd>{t({ message: `Enter`, context: "key", comment: "The name of a key" })}</kbd>,
      )}
    </small>
  );
}

export function View({
  session,
  dispatch,
  modeParts,
}: ViewProps<SimonUi> & { readonly modeParts: ModeParts }): ReactNode {
  const page = use(GamePageContext);
  const table = useStageFocus(session.runCount);
  const { watching } = page;
  const best = page.best?.score ?? 0;
  const { power, strict } = session.uiState;
  const state = session.run?.state;
  const phase = phaseOf(session);
  const [mood, words] = modeParts.coaching?.(phase, state, session) ?? coaching(phase, state, page);
  const ModeToy = modeParts.Toy ?? Toy;
  const score = state?.longest ?? 0;
  const offered = runToOffer(session, page, modeParts.End !== undefined);
  const ending = modeParts.End && state && phase === "ended" && (
    <modeParts.End session={session} dispatch={dispatch} state={state} />
  );

  return (
    <Frame
      name="simon"
      title="Simon"
      how={t`Enter switches on, then starts. Keys 1 to 4 are green, red, yellow and blue.`}
      phase={phase}
      scene={styles.scene}
      stats={
        <>
          <Stat
            label={t({ message: `Score`, comment: "Over a number at the top of a game. Room is tight" })}
            value={score}
            testId={ending ? undefined : "score"}
          />
          {!watching && phase !== "ended" && !session.setup.settings.rounds && (
            <Stat
              label={t({
                message: `Best`,
                comment: "The player’s best score, at the top of a game. Room is tight",
              })}
              value={Math.max(best, score)}
            />
          )}
          {modeParts.Stats && <modeParts.Stats session={session} dispatch={dispatch} />}
        </>
      }
    >
      <div ref={table} className={styles.table} inert={Boolean(ending)}>
        <div className={styles.coach}>
          <Nib mood={mood} className={styles.nib} />
          <p className={styles.bubble}>
            {words}
            {!state && !page.isNewBest && <OrPressEnter />}
          </p>
        </div>
        <div className={styles.spot} data-toy={PHASES_WITH_A_LOOK.find((one) => one === phase)}>
          <ModeToy
            session={session}
            lit={phase === "paused" ? undefined : state?.lit?.pad}
            hint={state?.phase.kind === "error" ? state.phase.expected : undefined}
            listening={phase === "listening"}
            dispatch={dispatch}
          >
            <Disc
              power={power}
              strict={modeParts.hasStrict ? strict : undefined}
              count={countOf(power, state)}
              keepsRun={modeParts.End !== undefined && isLive(session)}
              dispatch={dispatch}
            />
          </ModeToy>
          {(phase === "won" || (page.isNewBest && !modeParts.End)) && (
            <Burst pieces={CONFETTI} className={styles.confetti} />
          )}
        </div>
        <div className={styles.foot}>
          {offered ? (
            <RunButtons replay={offered}>
              <AnalysisButton run={offered.id} />
            </RunButtons>
          ) : (
            <modeParts.Foot session={session} dispatch={dispatch} />
          )}
        </div>
      </div>
      {ending}
    </Frame>
  );
}
