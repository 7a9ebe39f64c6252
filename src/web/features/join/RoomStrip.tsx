import { t } from "@lingui/core/macro";
import { createContext, use, type ReactNode } from "react";
import type { SeatView } from "../../../api/live/replies.ts";
import { nth } from "../../../core/nth.ts";
import strip from "../../play/frame/Strip.module.css";
import { Emblem } from "../../ui/Emblem.tsx";
import { teamWords, TEAMS } from "../../ui/team-words.ts";
import styles from "./Join.module.css";

function standingOf({ style, damage, place, me }: SeatView): ReactNode {
  if (style === "race")
    return place
      ? t({ message: `You are number ${place}!`, comment: "A place in a race that is still going on" })
      : t`Keep going!`;
  if (style === "together")
    return (
      <label className={styles.meter}>
        {damage >= 1 ? t`You did it! Keep going!` : t`All together!`} <progress value={damage} />
      </label>
    );
  const team = nth(TEAMS, me.team ?? 0);
  return (
    <span className={styles.meter}>
      <Emblem team={team} /> {teamWords(team).joined}
    </span>
  );
}

export interface RoomNews {
  readonly view: SeatView;
  readonly isCutOff: boolean;
}

/** It passes the game by, which would otherwise be drawn again at each word from the server. */
export const RoomNewsContext = createContext<RoomNews | undefined>(undefined);

/** Above the field: how the room is doing, or that it cannot be reached. */
export function RoomStrip(): ReactNode {
  const news = use(RoomNewsContext);
  if (!news) return null;
  const { view, isCutOff } = news;
  const isPlaying = view.phase === "playing" && view.me.team !== undefined && !view.isRemoved;
  const offline = isPlaying
    ? t`No connection. Play on: your answers are sent later.`
    : t`No connection. Trying again…`;
  return (
    (isPlaying || isCutOff) && (
      <p className={strip.strip}>
        {isCutOff ? (
          <span role="status">{offline}</span>
        ) : (
          <span className={strip.headline}>{standingOf(view)}</span>
        )}
      </p>
    )
  );
}
