import { memo, useEffect, useRef, type ReactNode } from "react";
import { BITS, hex, isSet, weight } from "../../games/flippy-bit/byte.ts";
import type { Dispatch } from "../loop/session.ts";
import { onPress } from "../ui/press.ts";
import { flip, pointAt, type FlippySeat } from "./actions.ts";
import styles from "./Deck.module.css";
import { Hex } from "./Hex.tsx";

interface SwitchProps {
  readonly bit: number;
  readonly on: boolean;
  readonly hasCursor: boolean;
  readonly dispatch: Dispatch<FlippySeat>;
}

/** The row is one stop for Tab, and while the focus is in it, the focus follows the cursor. */
const Switch = memo(function Switch({ bit, on, hasCursor, dispatch }: SwitchProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (hasCursor && document.activeElement?.matches("[data-place]")) button.current?.focus();
  }, [hasCursor]);
  return (
    <button
      ref={button}
      className={styles.switch}
      tabIndex={hasCursor ? 0 : -1}
      aria-label={`Bit ${weight(bit)}: ${Number(on)}`}
      aria-pressed={on}
      aria-keyshortcuts={String(bit + 1)}
      data-cursor={hasCursor ? "" : undefined}
      data-place={weight(4 + (bit % 4))}
      onPointerMove={({ pointerType }) => pointerType !== "touch" && dispatch(pointAt(bit))}
      {...onPress(() => dispatch(flip(bit)))}
    >
      <span className={styles.knob}>{Number(on)}</span>
    </button>
  );
});

interface Props {
  readonly row: number;
  readonly cursor: number;
  readonly dispatch: Dispatch<FlippySeat>;
}

/** The cannon's console: two nibbles of switches, each with the hex digit that it makes. */
export const Deck = memo(function Deck({ row, cursor, dispatch }: Props): ReactNode {
  return (
    <div className={styles.deck} role="group" aria-label="Your bits">
      {[BITS.slice(0, 4), BITS.slice(4)].map((bits, side) => (
        <div key={side} className={styles.nibble}>
          {bits.map((bit) => (
            <Switch key={bit} bit={bit} on={isSet(row, bit)} hasCursor={cursor === bit} dispatch={dispatch} />
          ))}
        </div>
      ))}
      <p className={styles.readout}>
        <span className="spoken-only">Your row makes </span>
        <Hex text={hex(row)} />
      </p>
    </div>
  );
});
