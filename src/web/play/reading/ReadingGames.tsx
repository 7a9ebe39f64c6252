import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { longFolds$ } from "../../storage/learners.ts";
import { player$ } from "../../storage/profiles.ts";
import { useLatest } from "../../ui/useLatest.ts";
import styles from "./ReadingGames.module.css";

/** Stands in for what the player's games will show, and says how far a long history has been read. */
export function ReadingGames({ isOnlyIfLong = false }: { readonly isOnlyIfLong?: boolean }): ReactNode {
  const share = useLatest(longFolds$)[useLatest(player$).id];
  if (share === undefined) return !isOnlyIfLong && <progress aria-label={t`Reading your games`} />;
  return (
    <label className={styles.reading}>
      {t`Reading your games`} <progress value={share} />
    </label>
  );
}
