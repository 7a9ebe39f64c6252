import type { ReactNode } from "react";
import { PADS, type Pad } from "../../../games/simon/rules/types.ts";
import type { Dispatch } from "../../play/loop/session.ts";
import { onPress } from "../../ui/press.ts";
import { press, type SimonUi } from "./actions.ts";
import { padName, PAD_SHAPES, padsByPlace } from "./pads.ts";
import styles from "./Toy.module.css";
import { variables } from "../../ui/variables.ts";

const PAD_KEYS = "QWAS";

export interface ToyProps {
  readonly lit: Pad | undefined;
  /** The pad that would have been right. */
  readonly hint: Pad | undefined;
  readonly listening: boolean;
  /** Quarter turns, clockwise. Undefined for a toy that never turns. */
  readonly turns?: number | undefined;
  readonly pressing?: typeof press;
  readonly dispatch: Dispatch<SimonUi>;
  /** The centre disc. */
  readonly children: ReactNode;
}

export function Toy({
  lit,
  hint,
  listening,
  turns,
  pressing = press,
  dispatch,
  children,
}: ToyProps): ReactNode {
  const places = padsByPlace(turns ?? 0);
  return (
    <div
      className={styles.toy}
      data-turns={turns}
      style={turns === undefined ? undefined : variables({ turns })}
    >
      {PADS.map((pad) => (
        <div key={pad} className={[styles.spill, styles[pad]].join(" ")} data-on={lit === pad || undefined}>
          <span className={styles.pool} />
        </div>
      ))}
      <div className={styles.shell} />
      {children}
      {PADS.map((pad) => (
        <button
          key={pad}
          className={[styles.pad, styles[pad]].join(" ")}
          aria-label={padName(pad)}
          aria-disabled={!listening}
          aria-keyshortcuts={`${PAD_KEYS.charAt(places.indexOf(pad))} ${places.indexOf(pad) + 1}`}
          data-pad={pad}
          data-lit={lit === pad ? "" : undefined}
          data-hint={hint === pad ? "" : undefined}
          {...onPress(() => dispatch(pressing(pad)))}
        >
          <span className={styles.face} />
          <span className={styles.light}>
            <span className={styles.glow} />
          </span>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={PAD_SHAPES[pad]} />
          </svg>
          <span
            className={[styles.key, "keyboard-only"].join(" ")}
            data-key={PAD_KEYS.charAt(places.indexOf(pad))}
          />
        </button>
      ))}
    </div>
  );
}
