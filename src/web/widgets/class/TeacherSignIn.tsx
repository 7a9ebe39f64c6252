import { t } from "@lingui/core/macro";
import { Activity, useEffect, useState, type ReactNode } from "react";
import { PASSWORD } from "../../../api/requests.ts";
import { api, type Reply } from "../../storage/class/client.ts";
import { deviceKey } from "../../storage/class/device-key.ts";
import { useChange, type Remote } from "../../storage/class/remote.tsx";
import { syncLists } from "../../storage/class/teacher-lists.ts";
import { Form, Input } from "../../ui/Form.tsx";
import { Note, Section } from "../../ui/Layout.tsx";
import { Columns, TeacherPage } from "./TeacherPage.tsx";

function SignIn(): ReactNode {
  const change = useChange({ signsIn: true });
  return (
    <Columns
      side={
        <p>{t`For an account or a new password, ask the teacher who looks after this server for a link. If that is you, see “Teachers’ accounts” in the manual.`}</p>
      }
    >
      <Section title={t`Sign in`}>
        <Form
          action={t`Sign in`}
          onSubmit={(field) =>
            change(
              api.teacher["sign-in"].$post({
                json: { name: field("name"), password: field("password"), deviceKey: deviceKey() },
              }),
            )
          }
        >
          <Input label={t`Your name`} name="name" autoComplete="username" maxLength={80} />
          <Input
            label={t`Password`}
            name="password"
            type="password"
            autoComplete="current-password"
            maxLength={PASSWORD.longest}
          />
        </Form>
      </Section>
    </Columns>
  );
}

/** What stands in for a teacher's page until it has something to show. */
export function NotReady({ failure }: { readonly failure: Reply<never> | undefined }): ReactNode {
  if (!failure || failure.ok)
    return (
      <TeacherPage area="classes" title={t`Teacher`}>
        <progress aria-label={t`Loading`} />
      </TeacherPage>
    );
  return (
    <TeacherPage area="classes" title={t`Teacher`}>
      {failure.status === 401 ? (
        <SignIn />
      ) : (
        <>
          <Note alert>{failure.problem}</Note>
          <p>
            <a href="#/teacher">{t`My classes`}</a>
          </p>
        </>
      )}
    </TeacherPage>
  );
}

interface Props<Value> {
  readonly remote: Remote<Value>;
  readonly children: (value: Value) => ReactNode;
}

/** When a session runs out, the page is hidden and not dropped, so that what was typed is there after signing in. */
export function WhileSignedIn<Value>({ remote: { value, failure }, children }: Props<Value>): ReactNode {
  const [kept, keep] = useState(value);
  const isSignedOut = failure?.status === 401;
  if (!isSignedOut && value !== kept) keep(value);
  const isReady = value !== undefined;
  useEffect(() => {
    if (isReady) void syncLists();
  }, [isReady]);
  return (
    <>
      {!isReady && <NotReady failure={failure} />}
      {kept !== undefined && <Activity mode={isReady ? "visible" : "hidden"}>{children(kept)}</Activity>}
    </>
  );
}
