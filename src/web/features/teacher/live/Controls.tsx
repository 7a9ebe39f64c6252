import { t } from "@lingui/core/macro";
import { useEffect, useRef, useState, type ReactNode } from "react";
import type { RoomView } from "../../../../api/live/replies.ts";
import type { JsonResponse } from "../../../storage/class/client.ts";
import { useChange } from "../../../storage/class/remote.tsx";
import { roomApi } from "../../../storage/class/teacher-api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Confirm.tsx";
import { ChangeRound } from "./ChangeRound.tsx";
import { PlayersDialog } from "./PlayersDialog.tsx";
import styles from "./Projector.module.css";

interface Props {
  readonly id: string;
  readonly view: RoomView;
  /** Where closing the room leads. */
  readonly back: string;
  readonly children: ReactNode;
}

/** The teacher's buttons. The first is always the likeliest next thing, so the focus can stay on it. */
export function Controls({ id, view, back, children }: Props): ReactNode {
  const change = useChange();
  const [showsPlayers, setShowsPlayers] = useState(false);
  const [problem, setProblem] = useState<string>();
  const param = { room: id };
  const send = (request: Promise<JsonResponse<object>>): void => void change(request).then(setProblem);
  const next = {
    waiting: [t`Start`, "play", roomApi.start],
    playing: view.isPaused
      ? ([t`Resume`, "play", roomApi.resume] as const)
      : ([t`Pause`, "pause", roomApi.pause] as const),
    ended: [t`Play again`, "restart", roomApi.again],
  } as const;
  const [label, icon, route] = next[view.phase];
  const first = useRef<HTMLButtonElement>(null);
  // The button that ended a game goes with it.
  useEffect(() => {
    if (document.activeElement === document.body) first.current?.focus();
  }, [view.phase]);
  const isPlaying = view.phase === "playing";
  return (
    <div className={styles.controls}>
      {!view.isClosed && (
        <>
          <Button
            ref={first}
            look={isPlaying && !view.isPaused ? "plain" : "primary"}
            icon={icon}
            onClick={({ detail }) => detail < 2 && send(route.$post({ param }))}
          >
            {label}
          </Button>
          {children}
          {isPlaying ? (
            <Confirm
              label={t`End now`}
              icon="stop"
              title={t`End this game now?`}
              action={t({ message: `End it`, comment: "“It” is a live game." })}
              onSubmit={() => change(roomApi.end.$post({ param }))}
            >
              <p>{t`The answers so far count.`}</p>
            </Confirm>
          ) : (
            <ChangeRound room={id} title={view.title} onProblem={setProblem} />
          )}
          <Button look="tool" icon="list" onClick={() => setShowsPlayers(true)}>
            {t`Players`}
          </Button>
          {!isPlaying && (
            <Confirm
              label={t`Close the room`}
              icon="close"
              title={t`Close the room?`}
              action={t({ message: `Close it`, comment: "“It” is the room of a live game." })}
              onSubmit={() => change(roomApi.$delete({ param }), () => location.assign(back))}
            >
              <p>{t`Its code stops working. Your pupils’ scores stay in the markbook.`}</p>
            </Confirm>
          )}
        </>
      )}
      {view.isClosed && <p>{t`This room is closed.`}</p>}
      {problem && <p role="alert">{problem}</p>}
      {showsPlayers && <PlayersDialog id={id} view={view} onClose={() => setShowsPlayers(false)} />}
    </div>
  );
}
