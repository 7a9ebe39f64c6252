import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { HEARTS } from "../../../core/guardian.ts";
import { upTo } from "../../../core/nth.ts";
import { Stat } from "../frame/Frame.tsx";
import styles from "./Fight.module.css";

const HEART = "M12 21C5 15.5 2 12 2 8.5a5 5 0 0 1 10-1 5 5 0 0 1 10 1C22 12 19 15.5 12 21";

export function Hearts({ misses }: { readonly misses: number }): ReactNode {
  const left = Math.max(0, HEARTS - misses);
  const total = HEARTS;
  const hearts = (
    <span
      className={styles.hearts}
      role="img"
      aria-label={t({
        message: `${left} of ${total}`,
        comment: "Read aloud: how many hearts (lives) the player has left",
      })}
    >
      {upTo(HEARTS).map((heart) => (
        <svg key={heart} viewBox="0 0 24 24" data-lost={heart >= left || undefined}>
          <path d={HEART} />
        </svg>
      ))}
    </span>
  );
  return (
    <Stat
      label={t({ message: `Hearts`, comment: "Above the player’s lives. Keep it short." })}
      value={hearts}
    />
  );
}
