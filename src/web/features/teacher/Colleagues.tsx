import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Named, Teacher } from "../../../api/replies.ts";
import { api } from "../../storage/class/client.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { Button } from "../../ui/Button.tsx";
import { CopyBox, isOnlyHere } from "../../ui/CopyBox.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { OnlyHereNote } from "../../ui/HandOut.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Select } from "../../ui/Select.tsx";
import { publicAddress } from "../../storage/class/teacher-api.ts";
import { allOf } from "../../../core/message.ts";
import { translate } from "../../ui/language/words.ts";

interface Link {
  readonly title: string;
  readonly advice: string;
  readonly query: Record<string, string>;
}

function invitation(token: string): Link {
  return {
    title: t`Invite a colleague`,
    advice: t`Send this link to one colleague. It works once, within a week.`,
    query: { join: token },
  };
}

function passwordReset(token: string, { name }: Named): Link {
  return {
    title: t`A new password for ${name}`,
    advice: t`Give this link only to them. It works once, within a day. Until then the old password works.`,
    query: { reset: token, name },
  };
}

/** For the teacher who looks after the server. */
export function Colleagues({ teacher }: { readonly teacher: Teacher }): ReactNode {
  const change = useChange();
  const [link, setLink] = useState<Link>();
  const close = (): void => setLink(undefined);
  const everyone = [...teacher.colleagues, teacher];

  function resetFor(id: string): Promise<string | undefined> {
    const whose = everyone.find((one) => one.id === id) ?? teacher;
    return change(api.teacher.invitations.$post({ json: { teacher: whose.id } }), ({ token }) =>
      setLink(passwordReset(token, whose)),
    );
  }

  return (
    <Section title={t`Colleagues`}>
      {teacher.colleagues.length > 0 && <p>{translate(allOf(teacher.colleagues.map(({ name }) => name)))}</p>}
      <Row>
        <Form
          action={t`Invite a colleague`}
          look="plain"
          onSubmit={() =>
            change(api.teacher.invitations.$post({ json: {} }), ({ token }) => setLink(invitation(token)))
          }
        />
        <Confirm
          label={t`Reset a password`}
          title={t`Reset a password`}
          action={t`Make a link`}
          onSubmit={(field) => resetFor(field("teacher"))}
        >
          <Select
            label={t({
              message: `Whose`,
              comment: "Before the choice of the teacher whose password is reset",
            })}
            name="teacher"
            choices={everyone}
          />
        </Confirm>
      </Row>
      {link && (
        <Dialog title={link.title} onClose={close}>
          <p>{link.advice}</p>
          <CopyBox
            label={t`Link`}
            text={`${publicAddress(teacher)}#/teacher?${new URLSearchParams(link.query).toString()}`}
            rows={3}
          />
          {isOnlyHere() && teacher.addresses.length === 0 && <OnlyHereNote />}
          <Row>
            <Button icon="close" onClick={close}>{t`Close`}</Button>
          </Row>
        </Dialog>
      )}
    </Section>
  );
}
