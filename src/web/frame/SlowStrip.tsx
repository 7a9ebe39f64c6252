import type { ReactNode } from "react";
import styles from "../sharing/Race.module.css";

/** Always in view, so that the next child on a shared device is not slowed without knowing why. */
export function SlowStrip({ times }: { readonly times: number }): ReactNode {
  return (
    <p className={styles.race}>
      <span className={styles.goal}>{times}× slower</span>
      <a href="#/settings">Change speed</a>
    </p>
  );
}
