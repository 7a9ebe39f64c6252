import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { nth } from "../../../../../core/nth.ts";
import { memoryPath } from "../../../../../games/simon/memory-path.ts";
import { worldIn } from "../../../../../games/simon/modes/guardian.ts";
import type { Round, Settings, State } from "../../../../../games/simon/rules/types.ts";
import { Stages } from "../../../../play/fight/Arena.tsx";
import { FightEnd } from "../../../../play/fight/Cards.tsx";
import { Hearts } from "../../../../play/fight/Hearts.tsx";
import { nameOfGuardian } from "../../../../play/fight/words.ts";
import { Overlay } from "../../../../play/frame/Overlay.tsx";
import { GuardianArt, type Pose } from "../../../../play/guardians/GuardianArt.tsx";
import { guardianOf } from "../../../../play/guardians/cast.ts";
import type { GameScreen, ViewProps } from "../../../../play/loop/game-screen.ts";
import { MapLink } from "../../../../play/path/MapLink.tsx";
import { begin, type SimonUi } from "../../actions.ts";
import type { EndProps, ModeParts } from "../../parts.ts";
import type { ToyProps } from "../../Toy.tsx";
import { Parting } from "../../twists/Parting.tsx";
import { CueButton, twistScreen } from "../../twists/screen.tsx";
import { TwistToy } from "../../twists/TwistToy.tsx";
import styles from "./Guardian.module.css";

interface Twist {
  /** What Nib says before it. */
  readonly warning: () => string;
  /** The step that teaches it. */
  readonly step: string;
}

const TWISTS: Readonly<Record<NonNullable<Round["twist"]> | "none", Twist>> = {
  none: {
    warning: () =>
      t({ message: `Here is a new series.`, comment: "Nib warns of Simon’s next series of lights" }),
    step: "fresh-6",
  },
  backwards: {
    warning: () =>
      t({ message: `Play this one backwards!`, comment: "Nib warns of Simon’s next series of lights" }),
    step: "backwards-4",
  },
  quick: {
    warning: () =>
      t({ message: `This one is quick!`, comment: "Nib warns of Simon’s next series of lights" }),
    step: "quicker-7",
  },
  turning: {
    warning: () =>
      t({ message: `Look out, the toy turns!`, comment: "Nib warns of Simon’s next series of lights" }),
    step: "turning-7",
  },
  dark: {
    warning: () =>
      t({ message: `Lights out for this one!`, comment: "Nib warns of Simon’s next series of lights" }),
    step: "dark-6",
  },
  chunks: {
    warning: () =>
      t({ message: `This one comes in threes.`, comment: "Nib warns of Simon’s next series of lights" }),
    step: "chunks-7",
  },
};

/** Only a hand-made challenge can have other rounds. */
function worldOf(settings: Settings): string {
  return (worldIn(settings) ?? nth(memoryPath.worlds, 0)).id;
}

function twistIn({ settings, round = 0 }: State): Twist {
  return TWISTS[settings.rounds[round]?.twist ?? "none"];
}

function poseIn({ phase, longest, mistakes, slip }: State): Pose {
  if (phase.kind === "won") return "beaten";
  if (phase.kind === "error") return "gloating";
  if (longest + mistakes === 0) return "entering";
  return slip === undefined ? "hurt" : "fierce";
}

function Toy({ children, ...props }: ToyProps & ViewProps<SimonUi>): ReactNode {
  const { run, setup } = props.session;
  return (
    <TwistToy {...props}>
      {children}
      {run && (
        <div className={styles.rider}>
          <GuardianArt
            turn={run.state.longest + run.state.mistakes}
            world={worldOf(setup.settings)}
            pose={poseIn(run.state)}
          />
        </div>
      )}
    </TwistToy>
  );
}

function Greeting({ world }: { readonly world: string }): ReactNode {
  const greeting = guardianOf(world)?.greeting ?? "";
  return (
    <p className={styles.greeting}>
      {t({ message: `“${greeting}”`, comment: "What a guardian says, in your language’s quotation marks" })}
    </p>
  );
}

function Foot({ session: { run, setup, uiState } }: ViewProps<SimonUi>): ReactNode {
  const [total, cleared] = [setup.settings.rounds?.length ?? 0, run?.state.longest ?? 0];
  const count = total - cleared;
  if (run?.state.phase.kind === "error") return <Parting state={run.state} />;
  return (
    <div className={styles.foot}>
      {!run && <GuardianArt world={worldOf(setup.settings)} pose="entering" className={styles.waiting} />}
      {uiState.power ? (
        <Stages style="shields" cleared={cleared} count={total} label={t`Shields left: ${count}.`} />
      ) : (
        <Greeting world={worldOf(setup.settings)} />
      )}
      {!run && <CueButton settings={setup.settings} />}
      {!run && <MapLink path={memoryPath} />}
    </div>
  );
}

function End({ session, state, dispatch }: EndProps): ReactNode {
  const { settings } = session.setup;
  return (
    <Overlay shade="dark">
      <FightEnd
        path={memoryPath}
        world={worldOf(settings)}
        hasWon={state.longest === settings.rounds?.length}
        weakest={twistIn(state).step}
        result={session.rules.result(state)}
        onPlayAgain={() => dispatch(begin)}
      >
        <CueButton settings={settings} />
      </FightEnd>
    </Overlay>
  );
}

function tipFor(settings: Settings): string {
  const guardian = nameOfGuardian(worldOf(settings));
  return t`${guardian} is here! Each series that you repeat breaks a shield.`;
}

const PARTS: ModeParts = {
  hasStrict: false,
  coaching(phase, state, { setup }) {
    if (phase === "ready") return ["focused", [tipFor(setup.settings), t`Press Start!`].join(" ")];
    if (phase === "won") return ["delighted", t`The last shield is broken!`];
    if (phase === "listening" && state?.settings.backwards)
      return ["happy", t`Now backwards: last pad first!`];
    return phase === "showing" && state ? ["focused", twistIn(state).warning()] : undefined;
  },
  Stats: ({ session: { run } }) => <Hearts misses={run?.state.mistakes ?? 0} />,
  Toy,
  Foot,
  End,
};

const usual = twistScreen(PARTS, tipFor);

export const gameScreen: GameScreen<SimonUi> = {
  ...usual,
  speechOf: (event, state) =>
    event.kind === "repeated"
      ? [t`A shield breaks.`, twistIn(state).warning()].join(" ")
      : usual.speechOf(event, state),
};
