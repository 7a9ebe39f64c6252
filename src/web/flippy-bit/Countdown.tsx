import type { ReactNode } from "react";
import styles from "./Countdown.module.css";
import { Hex } from "./Hex.tsx";

/** The count, and all that a newcomer needs to read while it runs. */
export function Countdown({
  count,
  atLine,
}: {
  readonly count: number;
  readonly atLine: boolean;
}): ReactNode {
  return (
    <div className={styles.countdown}>
      <p key={count} className={styles.count} aria-hidden="true">
        {count}
      </p>
      <div className={styles.how}>
        <p>
          <b>Match the lowest invader{atLine && " as it reaches the line"}.</b>
        </p>
        <p>
          <Hex text="5C" /> is <b>0101 1100</b>, as 5 = 4 + 1 and C = 8 + 4
        </p>
        <p className="touch-only">Tap the bits to flip them.</p>
        <p className="keyboard-only">
          <kbd>1</kbd>–<kbd>8</kbd> flip bits, or <kbd>←</kbd> <kbd>→</kbd> and <kbd>Space</kbd>
        </p>
      </div>
    </div>
  );
}
