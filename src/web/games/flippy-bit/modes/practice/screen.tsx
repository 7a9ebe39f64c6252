import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { BITS, isSet } from "../../../../../games/flippy-bit/rules/byte.ts";
import { whenEndSeen } from "../../../../play/loop/actions.ts";
import type { GameScreen } from "../../../../play/loop/game-screen.ts";
import { ClockSwitch, ProgressLink, questionsLeft } from "../../../../play/practice/Parts.tsx";
import { Button } from "../../../../ui/Button.tsx";
import { variables } from "../../../../ui/variables.ts";
import { cursorOf, restart, submit, type FlippyBitUi } from "../../actions.ts";
import { HowToFlip } from "../../Countdown.tsx";
import styles from "../../Explanation.module.css";
import { Hex } from "../../Hex.tsx";
import { howToMake, Lesson } from "../../Lesson.tsx";
import { MissedTargets } from "../../MissedTargets.tsx";
import { HEX } from "../../notation.tsx";
import type { ModeParts, PartProps } from "../../parts.tsx";
import { flippyBitScreen } from "../../screen.tsx";
import { Switches } from "../../Switches.tsx";
import { practiceSetup } from "./setup.ts";
import { flippyBit } from "../../../../../games/flippy-bit/game.ts";
import { showMeLabel } from "../../../../play/explaining/show-me.ts";
import { leftLabel } from "../../../../play/LeftStat.tsx";

/** What the letters are worth is the thing to be recalled, so it shows only with a correction. */
function Controls({
  session,
  state: { row, targets, isCorrecting = false },
  dispatch,
}: PartProps): ReactNode {
  const toFlip = isCorrecting ? (targets[0]?.value ?? 0) ^ row : 0;
  return (
    <div style={variables({ readout: Number(isCorrecting) })}>
      <Switches
        row={row}
        notation={{ ...HEX, hasLetters: isCorrecting }}
        guides={BITS.map((bit) => (isSet(toFlip, bit) ? "wanted" : undefined))}
        locked={false}
        cursor={cursorOf(session)}
        dispatch={dispatch}
      />
    </div>
  );
}

function Notice({
  session,
  state: {
    targets: [target],
    row,
    isCorrecting,
  },
  dispatch,
}: PartProps): ReactNode {
  if (target && isCorrecting)
    return (
      <section className={styles.explanation} aria-label={howToMake(target.text)}>
        <div>
          <Lesson notation={HEX} wanted={target.value} row={row} />
          <p className={styles.ask}>
            {t({ message: `Now set it.`, comment: "Flip the bits to make the answer" })}
          </p>
        </div>
      </section>
    );
  return (
    !session.watchedLog && (
      <div className={styles.pass}>
        <Button aria-keyshortcuts="S" onClick={() => dispatch(submit)}>
          {showMeLabel()}
        </Button>
      </div>
    )
  );
}

const PARTS: ModeParts = {
  Label: Hex,
  how: () => (
    <HowToFlip check="always">{t`Think first: one wrong flip is a miss, and Nib shows you how.`}</HowToFlip>
  ),
  Controls,
  Notice,
  progress: ({ settings, climb }) => [
    leftLabel(),
    settings.kind === "practice" ? questionsLeft(settings.deck, climb) : 0,
  ],
  whilePaused: ({ session: { setup } }) =>
    setup.next && <ClockSwitch isOff={setup.settings.untimed ?? false} />,
  lesson: ({ missed, settings }) => (
    <>
      <MissedTargets missed={missed} settings={settings} />
      <ProgressLink />
    </>
  ),
};

const usual = flippyBitScreen(flippyBit, PARTS);

export const gameScreen: GameScreen<FlippyBitUi> = {
  ...usual,
  // Being shown the answer is a miss, so a stray Enter must not ask for it.
  keys: { ...usual.keys, s: submit, Enter: whenEndSeen(restart) },
  setupFrom: practiceSetup,
  isUntimed: ({ untimed = false }) => untimed,
};
