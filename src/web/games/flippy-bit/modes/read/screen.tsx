import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { AnswerBox } from "../../../../play/frame/AnswerBox.tsx";
import { Keypad } from "../../../../play/frame/Keypad.tsx";
import type { GameScreen } from "../../../../play/loop/game-screen.ts";
import { isActive } from "../../../../play/loop/session.ts";
import { touch$ } from "../../../../ui/touch.ts";
import { useLatest } from "../../../../ui/useLatest.ts";
import type { FlippyBitUi } from "../../actions.ts";
import { DECIMAL } from "../../counting-notation.ts";
import { Hex } from "../../Hex.tsx";
import { Lesson } from "../../Lesson.tsx";
import { HEX } from "../../notation.tsx";
import type { ModeParts, PartProps } from "../../parts.tsx";
import { Placard } from "../../Placard.tsx";
import { flippyBitScreen, RUN_KEYS } from "../../screen.tsx";
import { TYPING } from "../../typing.ts";
import styles from "./Read.module.css";
import { flippyBit } from "../../../../../games/flippy-bit/game.ts";
import { TYPED_WESTERN } from "../../../../ui/language/typed.ts";
import { Unbroken } from "../../../../play/explaining/Unbroken.tsx";

function Controls({ session, state: { settings, typed, misread }, dispatch }: PartProps): ReactNode {
  const keypad = useLatest(touch$) && !session.watchedLog;
  const isHex = settings.input === "hex";
  return (
    <div className={styles.console} data-keypad={keypad || undefined}>
      <AnswerBox
        typing={TYPING}
        notation={TYPED_WESTERN}
        typed={typed.toUpperCase()}
        placeholder={
          isHex
            ? t({ message: `Answer in hex`, comment: "In the empty answer box. Room is tight" })
            : t({
                message: `Answer in decimal`,
                comment: "In the empty answer box. Decimal is base ten. Room is tight",
              })
        }
        feedback={
          misread && typed === ""
            ? { kind: "wrong", at: misread.at, typed: misread.typed.toUpperCase() }
            : undefined
        }
        playing={isActive(session)}
        bare
        dispatch={dispatch}
      />
      {keypad && (
        <Keypad
          keys={isHex ? "0123456789ABCDEF⌫✓" : "12345⌫67890✓"}
          className={isHex ? styles.hex : styles.keys}
          typing={TYPING}
          notation={TYPED_WESTERN}
          dispatch={dispatch}
        />
      )}
    </div>
  );
}

function HexExample(): ReactNode {
  const bits = (
    <Unbroken>
      <b>0101 1100</b>
    </Unbroken>
  );
  const hex = <Hex text="5C" />;
  const firstSum = <Unbroken>4 + 1 = 5</Unbroken>;
  const secondSum = <Unbroken>8 + 4 = C</Unbroken>;
  return (
    <Trans comment="0101 1100 is 5C, because 4 + 1 = 5 and 8 + 4 = C">
      {bits} is {hex}, as {firstSum} and {secondSum}
    </Trans>
  );
}

function DecimalExample(): ReactNode {
  const bits = (
    <Unbroken>
      <b>0101 1100</b>
    </Unbroken>
  );
  const value = <b dir="ltr">92</b>;
  const sum = <Unbroken>64 + 16 + 8 + 4</Unbroken>;
  return (
    <Trans comment="0101 1100 is 92, because it is 64 + 16 + 8 + 4">
      {bits} is {value}, as {sum}
    </Trans>
  );
}

const PARTS: ModeParts = {
  Label: Placard,
  how: ({ settings }) => (
    <>
      <p>
        <b>
          {settings.input === "hex"
            ? t`Type the lowest invader’s value, in hex.`
            : t`Type the lowest invader’s value, in decimal.`}
        </b>
      </p>
      <p>{settings.input === "hex" ? <HexExample /> : <DecimalExample />}</p>
      <p>
        {settings.settle > 0
          ? t`A short answer waits a moment, or for Enter.`
          : t`A right answer needs no Enter.`}
      </p>
    </>
  ),
  Controls,
  lesson: ({ settings, targets: [missed] }, why) =>
    missed && (
      <Lesson
        why={why}
        notation={settings.input === "hex" ? HEX : DECIMAL}
        wanted={missed.value}
        row={undefined}
      />
    ),
};

export const gameScreen: GameScreen<FlippyBitUi> = {
  ...flippyBitScreen(flippyBit, PARTS),
  keys: RUN_KEYS,
};
