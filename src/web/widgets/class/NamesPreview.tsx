import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import styles from "./Teacher.module.css";

/** A roster's names, as they were understood. */
export function NamesPreview({ names }: { readonly names: readonly string[] }): ReactNode {
  return (
    names.length > 0 && (
      <ol
        className={styles.chips}
        aria-label={t({ message: `Preview`, comment: "The names that will be added" })}
      >
        {names.map((name, index) => (
          <li key={index}>
            <bdi className={styles.chip}>{name}</bdi>
          </li>
        ))}
      </ol>
    )
  );
}
