import type { ReactNode } from "react";
import styles from "./Race.module.css";

export function DailyStrip(): ReactNode {
  return (
    <p className={styles.race}>
      <span className={styles.goal}>Today’s daily</span>
      <a href="#/daily">See your results</a>
    </p>
  );
}
