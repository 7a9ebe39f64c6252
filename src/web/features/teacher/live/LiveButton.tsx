import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Dashboard } from "../../../../api/replies.ts";
import { api } from "../../../storage/class/client.ts";
import { useChange } from "../../../storage/class/remote.tsx";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { RoundForm } from "./RoundForm.tsx";
import { projectorPageOf } from "../../../widgets/class/addresses.ts";

export function LiveButton({ group }: { readonly group: Dashboard }): ReactNode {
  const change = useChange();
  const [isChoosing, setChoosing] = useState(false);
  const close = (): void => setChoosing(false);
  if (group.live && !isChoosing)
    return (
      <LinkButton icon="play" href={projectorPageOf(group.live.room)}>
        {t`Back to the live game`}
      </LinkButton>
    );
  return (
    <>
      <Button icon="play" onClick={() => setChoosing(true)}>
        {t({ message: `Live game`, comment: "A game that a whole class plays at the same time" })}
      </Button>
      {isChoosing && (
        <Dialog
          title={t({ message: `Live game`, comment: "A game that a whole class plays at the same time" })}
          isWide
          onClose={close}
        >
          <RoundForm
            action={t`Open the room`}
            onCancel={close}
            onSubmit={(round) =>
              change(api.live.$post({ json: { ...round, class: group.id } }), ({ id }) =>
                location.assign(projectorPageOf(id)),
              )
            }
          />
        </Dialog>
      )}
    </>
  );
}
