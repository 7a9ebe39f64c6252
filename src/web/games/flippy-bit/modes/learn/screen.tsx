import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { BITS, isSet } from "../../../../../games/flippy-bit/rules/byte.ts";
import { firstBitInPlay, targetsDone } from "../../../../../games/flippy-bit/rules/spawn.ts";
import type { State } from "../../../../../games/flippy-bit/rules/types.ts";
import lesson from "../../../../play/frame/Missed.module.css";
import type { GameScreen } from "../../../../play/loop/game-screen.ts";
import { Button } from "../../../../ui/Button.tsx";
import { touch$ } from "../../../../ui/touch.ts";
import { variables } from "../../../../ui/variables.ts";
import { cursorOf, submit, type FlippyBitUi } from "../../actions.ts";
import { DECIMAL } from "../../counting-notation.ts";
import styles from "../../Explanation.module.css";
import { howToMake, Lesson } from "../../Lesson.tsx";
import { MissedTargets } from "../../MissedTargets.tsx";
import { HEX, working, type Notation } from "../../notation.tsx";
import type { ModeParts, PartProps } from "../../parts.tsx";
import { Placard } from "../../Placard.tsx";
import { flippyBitScreen } from "../../screen.tsx";
import { Switches } from "../../Switches.tsx";
import { coachingOf, courseOf } from "./coach.ts";
import { flippyBit } from "../../../../../games/flippy-bit/game.ts";
import { leftLabel } from "../../../../play/LeftStat.tsx";

/** For the first part of a course, where the high nibble does not exist yet. */
const HEX_DIGIT: Notation = {
  ...HEX,
  dial: undefined,
  show: (byte) => byte.toString(16).toUpperCase(),
  explain: (byte) => [working(byte)],
};

function notationFor({ settings }: State, isNibble: boolean): Notation {
  if (settings.topic === "decimal") return DECIMAL;
  return isNibble ? HEX_DIGIT : HEX;
}

function rowInWords([sum = "", secondSum]: readonly string[]): string {
  return secondSum === undefined
    ? t({ message: `You have: ${sum}`, comment: "What the player's bits make, such as 6 = 4 + 2" })
    : t({
        message: `You have: ${sum}, and ${secondSum}`,
        comment: "What the player's bits make, with a sum for each hex digit",
      });
}

function Controls({ session, state, dispatch }: PartProps): ReactNode {
  const { words, keys, isGuided, knowsLetters, aids } = coachingOf(state);
  const first = firstBitInPlay(state);
  const plain = notationFor(state, first > 0);
  const notation = { ...plain, hasLetters: plain.hasLetters && knowsLetters };
  const wanted = isGuided ? (state.targets[0]?.value ?? 0) & ~state.row : 0;
  const sum = aids > 0 && state.row > 0 ? rowInWords(notation.explain(state.row)) : undefined;
  const advice = isGuided ? words : (sum ?? words);
  const isExplaining = state.phase.kind === "explaining";
  const guideOf = (bit: number): "locked" | "wanted" | undefined => {
    if (bit < first) return "locked";
    return isSet(wanted, bit) ? "wanted" : undefined;
  };
  return (
    <div style={variables({ aids })}>
      <p className={styles.coach}>
        {isExplaining ? (
          t`That’s okay! Here is how to make it.`
        ) : (
          <span>
            {advice ??
              t({
                message: `Match the invader.`,
                comment: "To match it is to set the bits to its number",
              })}{" "}
            <span className="keyboard-only">{keys}</span>
          </span>
        )}
      </p>
      <Switches
        row={state.row}
        notation={notation}
        guides={BITS.map(guideOf)}
        locked={false}
        passesEnter={isExplaining}
        cursor={cursorOf(session)}
        dispatch={dispatch}
      />
    </div>
  );
}

function Explanation({ state, dispatch }: PartProps): ReactNode {
  if (state.phase.kind !== "explaining") return null;
  const { id, value, text } = state.phase.missed;
  const isNibble = id < courseOf(state).nibbles;
  return (
    <section className={styles.explanation} aria-label={howToMake(text)}>
      <div>
        <Lesson
          notation={notationFor(state, isNibble)}
          firstBit={isNibble ? 4 : 0}
          wanted={value}
          row={state.row}
        />
      </div>
      <Button icon="play" onClick={() => dispatch(submit)}>{t`Go on`}</Button>
    </section>
  );
}

const PARTS: ModeParts = {
  Label: Placard,
  how: () => (
    <>
      <p>
        <b>{t`Computers count with switches.`}</b>
      </p>
      <p>{t`Nib will show you how. There is no way to lose.`}</p>
    </>
  ),
  Controls,
  Notice: Explanation,
  progress: (state) => [leftLabel(), courseOf(state).length - targetsDone(state)],
  doneTitle: ({ missed, score }) => (missed.length < score ? t`You speak binary!` : undefined),
  lesson: ({ missed, score, settings }) => (
    <>
      <MissedTargets missed={missed} settings={settings} />
      {missed.length < score && (
        <a
          className={lesson.onward}
          href={settings.topic === "decimal" ? "#/flippy-bit?mode=decimal" : "#/flippy-bit"}
        >
          {settings.topic === "decimal"
            ? t({ message: `Next, try Decimal`, comment: "Decimal is the name of a mode" })
            : t({ message: `Next, try Classic`, comment: "Classic is the name of a mode" })}
        </a>
      )}
    </>
  ),
};

const usual = flippyBitScreen(flippyBit, PARTS);

export const gameScreen: GameScreen<FlippyBitUi> = {
  ...usual,
  prompt(session) {
    const target = usual.prompt(session);
    if (!target || !session.run) return undefined;
    const { words, keys } = coachingOf(session.run.state);
    return [target, words, !touch$.value && keys].filter(Boolean).join(" ");
  },
};
