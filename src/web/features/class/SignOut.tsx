import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState, type ReactNode } from "react";
import type { PupilOverview } from "../../../api/replies.ts";
import { writeBackups } from "../../../files/backup.ts";
import { waitingRuns } from "../../storage/class/outbox.ts";
import { profileOf } from "../../storage/class/signed-in-pupil.ts";
import { signOut, unsentRuns } from "../../storage/class/signing.ts";
import { volumes$ } from "../../storage/volumes.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { download } from "../../ui/download.ts";
import { Form } from "../../ui/Form.tsx";
import { Row } from "../../ui/Layout.tsx";

async function downloadWaiting(overview: PupilOverview): Promise<void> {
  const profile = profileOf(overview);
  const backup = {
    profiles: [profile],
    current: profile.id,
    volumes: volumes$.value,
    runs: await waitingRuns(profile.id),
  };
  for (const pieces of writeBackups(backup)) download("nibble-unsent-runs.json", pieces, "application/json");
}

/** One tap, unless that would lose a run. */
export function SignOut({
  overview,
  label = t`Sign out`,
}: {
  readonly overview: PupilOverview;
  readonly label?: string;
}): ReactNode {
  const [unsent, setUnsent] = useState(0);
  const pupil = <bdi>{overview.name}</bdi>;
  const stay = (): void => setUnsent(0);
  const leave = (): Promise<undefined> => signOut(overview).then(() => undefined);
  return (
    <>
      <Form
        action={label}
        look="plain"
        onSubmit={async () => {
          const count = await unsentRuns();
          setUnsent(count);
          return count > 0 ? undefined : leave();
        }}
      />
      {unsent > 0 && (
        <Dialog
          title={plural(unsent, {
            one: `# game has not reached your teacher`,
            other: `# games have not reached your teacher`,
          })}
          onClose={stay}
        >
          <p>
            <Trans>
              Signing out takes everything of {pupil}’s off this device, so that work would be lost. Stay
              signed in until it has been sent, or ask your teacher.
            </Trans>
          </p>
          <Row>
            <Button look="primary" onClick={stay}>
              {t`Stay signed in`}
            </Button>
            <Button icon="download" onClick={() => void downloadWaiting(overview)}>
              {t`Download a copy`}
            </Button>
          </Row>
          <Form
            action={t({ message: `Sign out and lose it`, comment: "“It” is work that has not been sent." })}
            look="danger"
            onSubmit={leave}
          />
        </Dialog>
      )}
    </>
  );
}
