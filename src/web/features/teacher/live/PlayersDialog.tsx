import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { RoomView } from "../../../../api/live/replies.ts";
import { useChange } from "../../../storage/class/remote.tsx";
import { roomApi } from "../../../storage/class/teacher-api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Note, Row } from "../../../ui/Layout.tsx";
import { Switch } from "../../../ui/Switch.tsx";
import styles from "./Projector.module.css";
import { compareNames } from "../../../ui/language/intl.ts";

interface Props {
  readonly id: string;
  readonly view: RoomView;
  readonly onClose: () => void;
}

/** It shows no score, since the class sees it too. */
export function PlayersDialog({ id: room, view: { players, removed, isLocked }, onClose }: Props): ReactNode {
  const change = useChange();
  const [problem, setProblem] = useState<string>();
  const everyone = [...players, ...removed].sort((a, b) => compareNames(a.name, b.name));
  function setRemoved(player: string, isRemoved: boolean): void {
    void change(roomApi.players[":player"].$patch({ param: { room, player }, json: { isRemoved } })).then(
      setProblem,
    );
  }
  return (
    <Dialog title={t`Players`} isWide onClose={onClose}>
      <Switch
        label={t`Lock the room`}
        hint={t`Nobody new can join. Those who are in can still come back.`}
        on={isLocked}
        onChange={(on) =>
          void change(roomApi.$patch({ param: { room }, json: { isLocked: on } })).then(setProblem)
        }
      />
      <ul className={styles.roll}>
        {everyone.map(({ id, name }) => {
          const isOut = removed.some((player) => player.id === id);
          return (
            <li key={id} data-out={isOut || undefined}>
              <bdi id={`player-${id}`}>{name}</bdi>
              <Button aria-describedby={`player-${id}`} onClick={() => setRemoved(id, !isOut)}>
                {isOut
                  ? t({ message: `Let back`, comment: "A button: let a removed player into the game again" })
                  : t`Remove`}
              </Button>
            </li>
          );
        })}
      </ul>
      {problem && <Note alert>{problem}</Note>}
      <Row>
        <Button icon="close" onClick={onClose}>{t`Close`}</Button>
      </Row>
    </Dialog>
  );
}
