import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { NewRound } from "../../../../api/live/requests.ts";
import { ask } from "../../../storage/class/client.ts";
import { useChange } from "../../../storage/class/remote.tsx";
import { roomApi } from "../../../storage/class/teacher-api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { RoundForm } from "./RoundForm.tsx";

interface Props {
  readonly room: string;
  /** Of the round that the room has now. */
  readonly title: string;
  readonly onProblem: (problem: string | undefined) => void;
}

/** It is shown only between games, so a slow reply cannot open the form over one. */
export function ChangeRound({ room, title, onProblem }: Props): ReactNode {
  const change = useChange();
  const [isAsking, setAsking] = useState(false);
  const [wanted, setWanted] = useState<NewRound>();
  const close = (): void => setWanted(undefined);
  const param = { room };

  async function open(): Promise<void> {
    if (isAsking) return;
    setAsking(true);
    const reply = await ask(roomApi.round.$get({ param }));
    setAsking(false);
    onProblem(reply.ok ? undefined : reply.problem);
    if (reply.ok) setWanted(reply.value);
  }

  return (
    <>
      <Button look="tool" icon="pencil" aria-busy={isAsking} onClick={() => void open()}>
        {t`Change game`}
      </Button>
      {wanted && (
        <Dialog title={t`Change game`} isWide onClose={close}>
          <RoundForm
            from={{ ...wanted, title }}
            action={t({ message: `Choose it`, comment: "“It” is a game." })}
            onCancel={close}
            onSubmit={(json) => change(roomApi.round.$put({ param, json }), close)}
          />
        </Dialog>
      )}
    </>
  );
}
