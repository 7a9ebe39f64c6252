import { t } from "@lingui/core/macro";
import { useEffect, useState, type ReactNode } from "react";
import { api, ask } from "../../storage/class/client.ts";
import { seat$ } from "../../storage/live-seat.ts";
import { LinkButton } from "../../ui/Button.tsx";
import styles from "./JoinOffer.module.css";

const A_LESSON = 2 * 3_600_000;

/** For a guest who has left a room that is still open. */
export function WayBack(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { room, code, at } = seat$.value;
  useEffect(() => {
    if (Date.now() - at < A_LESSON)
      void ask(api.seats[":room"].$get({ param: { room } })).then((reply) =>
        setOpen(reply.ok && !reply.value.isClosed),
      );
  }, [room, at]);
  return (
    isOpen && (
      <div className={styles.offer}>
        <LinkButton
          look="primary"
          icon="play"
          href={`#/join?code=${code}`}
        >{t`Back to the live game`}</LinkButton>
      </div>
    )
  );
}
