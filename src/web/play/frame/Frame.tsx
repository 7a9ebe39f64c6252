import { t } from "@lingui/core/macro";
import { memo, use, type MouseEvent, type ReactNode } from "react";
import { togglePause } from "../loop/actions.ts";
import type { ViewProps } from "../loop/game-screen.ts";
import { isLive, isPaused, type Action, type Dispatch, type UiTypes } from "../loop/session.ts";
import { takeFocus } from "../../ui/take-focus.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import type { IconName } from "../../ui/Icon.tsx";
import { MuteButton } from "./SoundControls.tsx";
import styles from "./Frame.module.css";
import { GamePageContext } from "./page-context.ts";

interface Props {
  readonly name: string;
  readonly title: string;
  /** The rules and keys, for a player who cannot see where they are shown. */
  readonly how: ReactNode;
  readonly phase: string;
  /** The class that paints the scenery. */
  readonly scene: string | undefined;
  readonly stats: ReactNode;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

/** A clicked button leaves the focus where it was, so the next key goes to the game and not to that button. */
function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}

const Home = memo(function Home(): ReactNode {
  return (
    <LinkButton look="icon" icon="home" href="#/">
      {t({ message: `Home`, comment: "Link to the arcade’s first page" })}
    </LinkButton>
  );
});
const MUTE = <MuteButton />;

const BETWEEN_RUNS = ["off", "ready", "waiting", "ended"];

/** A game's whole screen: a bar with the score and the tools, and the stage that fills the rest. */
export function Frame({ name, title, how, phase, scene, stats, tools, children }: Props): ReactNode {
  const { watching, isInRoom, back, mode, player, above, below } = use(GamePageContext);
  const hasTools = !watching && !isInRoom;
  return (
    <main
      className={[styles.frame, scene].join(" ")}
      data-game={name}
      data-phase={phase}
      onMouseDown={keepFocus}
    >
      <div className={styles.bar}>
        <div className={styles.start}>
          {back ? (
            <LinkButton look="icon" icon="back" href={back}>
              {t({ message: `Back`, comment: "Link to the page before" })}
            </LinkButton>
          ) : (
            <Home />
          )}
          <h1 ref={takeFocus} tabIndex={-1} aria-describedby="how-to-play">
            {title} {mode && <small>{mode}</small>}
          </h1>
          {player && (
            <p className={styles.player} data-testid="player">
              <span className="spoken-only">
                {t({ message: `Player:`, comment: "Read aloud before the player’s name" })}{" "}
              </span>
              <bdi>{player}</bdi>
            </p>
          )}
          <div id="how-to-play" hidden>
            {!watching && how}
          </div>
        </div>
        <dl className={styles.stats}>{stats}</dl>
        <div className={styles.tools}>
          {hasTools && BETWEEN_RUNS.includes(phase) && (
            <LinkButton look="tool" icon="grid" href={`#/${name}/modes`}>
              {t({ message: `Modes`, comment: "Link to the other ways to play this game. Keep it short." })}
            </LinkButton>
          )}
          {hasTools && tools}
          {MUTE}
        </div>
      </div>
      {above && <div className={styles.above}>{above}</div>}
      <div className={styles.stage} tabIndex={-1} inert={watching && phase !== "ended"}>
        {children}
      </div>
      {below && <div className={styles.below}>{below}</div>}
    </main>
  );
}

interface StatProps {
  readonly label: string;
  readonly value: ReactNode;
  readonly testId?: string | undefined;
  readonly urgent?: boolean;
}

export const Stat = memo(function Stat({ label, value, testId, urgent }: StatProps): ReactNode {
  return (
    <div className={styles.stat} data-urgent={urgent || undefined}>
      <dt>{label}</dt>
      <dd data-testid={testId}>{value}</dd>
    </div>
  );
});

interface ToolProps<G extends UiTypes> {
  readonly label: string;
  readonly icon: IconName;
  readonly action: Action<G>;
  readonly dispatch: Dispatch<G>;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

function ToolButton<G extends UiTypes>({
  label,
  icon,
  action,
  dispatch,
  pressed,
  disabled,
}: ToolProps<G>): ReactNode {
  return (
    <Button
      look="tool"
      icon={icon}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => dispatch(action)}
    >
      {label}
    </Button>
  );
}

/** A button in the bar. `memo` forgets the type parameter, and the cast gives it back. */
export const Tool = memo(ToolButton) as typeof ToolButton;

export function PauseTool<G extends UiTypes>({ session, dispatch }: ViewProps<G>): ReactNode {
  return (
    <Tool
      label={t({ message: `Pause`, comment: "Button, a verb. Keep it short." })}
      icon="pause"
      action={togglePause}
      dispatch={dispatch}
      pressed={isPaused(session)}
      disabled={!isLive(session)}
    />
  );
}
