import { memo, use, type ReactNode } from "react";
import { GamePageContext } from "../../../play/frame/page-context.ts";
import type { ViewProps } from "../../../play/loop/game-screen.ts";
import { play, whenActive } from "../../../play/loop/actions.ts";
import { playTime } from "../../../play/loop/clock.ts";
import { Button } from "../../../ui/Button.tsx";
import type { IconName } from "../../../ui/Icon.tsx";
import type { MathMagicianUi } from "../actions.ts";
import styles from "../SingleQuestion.module.css";
import { showMeLabel } from "../../../play/explaining/show-me.ts";

/** A second press this soon is part of a double tap: nobody has read the next question yet. */
const DOUBLE_TAP = 400;

export const pass = whenActive<MathMagicianUi>((session, moment) => {
  const [at = 0, last] = session.run?.moves.at(-1) ?? [];
  const isRepeat = last?.kind === "pass" && playTime(session.clock, moment.now) - at < DOUBLE_TAP;
  return isRepeat ? session : play<MathMagicianUi>({ kind: "pass" })(session, moment);
});

type Dispatching = Pick<ViewProps<MathMagicianUi>, "dispatch">;

interface Props extends Dispatching {
  readonly icon?: IconName;
  readonly children?: string;
}

/** For a player who does not know. It stands under the question's scroll. */
export const PassButton = memo(function PassButton({
  dispatch,
  icon = "help",
  children = showMeLabel(),
}: Props): ReactNode {
  return (
    !use(GamePageContext).watching && (
      <div className={styles.pass}>
        <Button icon={icon} aria-keyshortcuts="S" onClick={() => dispatch(pass)}>
          {children}
        </Button>
      </div>
    )
  );
});

/** The same, for a row of tools in a corner of the field. */
export const PassTool = memo(function PassTool({ dispatch }: Dispatching): ReactNode {
  return (
    <Button look="tool" icon="help" aria-keyshortcuts="S" onClick={() => dispatch(pass)}>
      {showMeLabel()}
    </Button>
  );
});
