import { t } from "@lingui/core/macro";
import { memo, useEffect, useRef, type ReactNode } from "react";
import { upTo } from "../../../core/nth.ts";
import type { Dispatch } from "../../play/loop/session.ts";
import { onPress } from "../../ui/press.ts";
import { flip, pointAt, type FlippyBitUi } from "./actions.ts";
import styles from "./Switches.module.css";
import type { Notation } from "./notation.tsx";
import { variables } from "../../ui/variables.ts";

/** For a learner: a bit that is not yet in play, or one that is wanted. */
type Guide = "locked" | "wanted";

interface SwitchProps {
  readonly bit: number;
  readonly name: string;
  readonly on: boolean;
  readonly place: string | undefined;
  readonly hasCursor: boolean;
  readonly guide: Guide | undefined;
  readonly passesEnter: boolean;
  readonly dispatch: Dispatch<FlippyBitUi>;
}

/** Both are always there, and one is hidden: changing a text would lay the page out at each flip. */
const DIGITS = (
  <>
    <span className={styles.zero}>0</span>
    <span className={styles.one}>1</span>
  </>
);

/** The row is one stop for Tab, and while the focus is in it, the focus follows the cursor. */
const Switch = memo(function Switch({
  bit,
  name,
  on,
  place,
  hasCursor,
  guide,
  passesEnter,
  dispatch,
}: SwitchProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (hasCursor && document.activeElement?.matches("[data-place]")) button.current?.focus();
  }, [hasCursor]);
  return (
    <button
      ref={button}
      className={styles.switch}
      tabIndex={hasCursor ? 0 : -1}
      aria-label={`${name}: ${Number(on)}`}
      aria-pressed={on}
      aria-keyshortcuts={String(bit + 1)}
      data-cursor={hasCursor ? "" : undefined}
      data-place={place}
      data-guide={guide}
      data-passes-enter={passesEnter || undefined}
      disabled={guide === "locked"}
      onPointerMove={({ pointerType }) => pointerType !== "touch" && dispatch(pointAt(bit))}
      {...onPress(() => dispatch(flip(bit)))}
    >
      <span className={styles.knob}>{DIGITS}</span>
      <kbd className={[styles.key, "keyboard-only"].join(" ")} data-key={bit + 1} />
    </button>
  );
});

const LETTERS = (
  <p className={styles.letters}>
    {Array.from("ABCDEF", (letter, index) => (
      <span key={letter}>
        <b>{letter}</b>={10 + index}
      </span>
    ))}
  </p>
);

const NIBBLES = [4, 4];

function bitName(worth: number): string {
  return t({
    message: `Bit ${worth}`,
    comment: "The name of a switch, by what it is worth: 128, 64 and so on",
  });
}

export function inGroups<Item>(
  items: readonly Item[],
  sizes: readonly number[] = NIBBLES,
): readonly (readonly Item[])[] {
  const rest = [...items];
  return sizes.map((size) => rest.splice(0, size));
}

interface Props {
  readonly row: number;
  readonly cursor: number;
  readonly notation: Notation;
  readonly guides?: readonly (Guide | undefined)[];
  /** The row is right, and only waits for the target to reach the line. */
  readonly locked: boolean;
  /** Enter has a meaning in the game, and so does not flip the bit in focus. */
  readonly passesEnter?: boolean;
  /** The row's value would give the answer away. */
  readonly hidesValue?: boolean;
  /** Stands over the switches, with an element for each group of them. */
  readonly above?: ReactNode;
  readonly dispatch: Dispatch<FlippyBitUi>;
}

/** The cannon's console: groups of switches, and the value that they make. */
export const Switches = memo(function Deck({
  row,
  cursor,
  notation,
  guides,
  locked,
  passesEnter = false,
  hidesValue,
  above,
  dispatch,
}: Props): ReactNode {
  const { places, groups = NIBBLES } = notation;
  const names = notation.names?.();
  const weight = (bit: number): number => 1 << (places.length - 1 - bit);
  const columns = groups.map((size) => `${size}fr`).join(" ");
  return (
    <div
      className={styles.deck}
      style={variables({ groups: columns })}
      role="group"
      aria-label={t`Your bits`}
      data-bare={hidesValue}
    >
      {above}
      {inGroups(upTo(places.length), groups).map((bits, side) => (
        <div key={side} className={styles.nibble}>
          {bits.map((bit) => (
            <Switch
              key={bit}
              bit={bit}
              name={names?.[bit] ?? bitName(weight(bit))}
              on={(row & weight(bit)) > 0}
              place={places[bit]}
              hasCursor={cursor === bit}
              guide={guides?.[bit]}
              passesEnter={passesEnter}
              dispatch={dispatch}
            />
          ))}
        </div>
      ))}
      {notation.hasLetters && LETTERS}
      {!hidesValue && (
        <p className={styles.readout} data-locked={locked || undefined}>
          <span className="spoken-only">
            {t({
              message: `Your row makes`,
              comment: "Read aloud before the number that the player's bits make",
            })}{" "}
          </span>
          {(notation.dial ?? notation.show)(row)}
        </p>
      )}
    </div>
  );
});
