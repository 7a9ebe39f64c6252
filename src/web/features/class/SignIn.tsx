import { plural, t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { ClassList, Named, Pupil } from "../../../api/replies.ts";
import { PASSCODE_LENGTH, tidyCode } from "../../../api/requests.ts";
import { api, ask } from "../../storage/class/client.ts";
import { signIn } from "../../storage/class/signing.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, Input } from "../../ui/Form.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { takeFocus } from "../../ui/take-focus.ts";
import { CardNib } from "../../widgets/CardNib.tsx";
import styles from "./SignIn.module.css";
import { ignoreRepeatedClicks } from "../../ui/repeated-clicks.ts";

interface PasscodeProps {
  readonly classCode: string;
  readonly pupil: Named;
  readonly onCancel?: () => void;
  readonly onDone?: () => void;
}

export function Passcode({ classCode, pupil, onCancel, onDone }: PasscodeProps): ReactNode {
  return (
    <Form
      action={t`Sign in`}
      onCancel={onCancel}
      onSubmit={async (field) => {
        const passcode = tidyCode(field("passcode"));
        const digits = PASSCODE_LENGTH;
        if (passcode.length !== digits)
          return plural(digits, {
            one: `Your passcode has # number. It is on your card.`,
            other: `Your passcode has # numbers. It is on your card.`,
          });
        const reply = await signIn({ classCode, pupilId: pupil.id, passcode });
        if (reply.ok) onDone?.();
        return reply.ok ? undefined : reply.problem;
      }}
    >
      <Input
        label={t({ message: `Passcode`, comment: "The secret number on a pupil’s card" })}
        name="passcode"
        inputMode="numeric"
        maxLength={12}
        className={styles.code}
        dir="ltr"
        ref={takeFocus}
      />
    </Form>
  );
}

function greetingFor({ name, number }: Pupil): string {
  return t({
    message: `Hello, ${name} (number ${number})`,
    comment: "The pupil’s number in the class, which is on their card",
  });
}

/** Three small steps, for a pupil whose device cannot read the QR code on their card. */
export function SignIn(): ReactNode {
  const [classList, setClassList] = useState<ClassList & { readonly code: string }>();
  const [pupil, setPupil] = useState<Pupil>();

  async function find(typed: string): Promise<string | undefined> {
    const code = tidyCode(typed);
    const reply = await ask(api.pupil.class[":code"].$get({ param: { code: code || "0" } }));
    if (reply.ok) setClassList({ ...reply.value, code });
    else return reply.status === 404 ? t`No class has that code. Look at your card again.` : reply.problem;
    return undefined;
  }

  function choose(one: Pupil): void {
    ignoreRepeatedClicks();
    setPupil(one);
  }

  if (classList && pupil)
    return (
      <Section title={greetingFor(pupil)}>
        <Passcode classCode={classList.code} pupil={pupil} onCancel={() => setPupil(undefined)} />
      </Section>
    );
  if (classList)
    return (
      <Section title={classList.name}>
        <p ref={takeFocus} tabIndex={-1}>
          {classList.pupils.length > 0 ? t`Tap your name.` : t`Your teacher has not added anyone yet.`}
        </p>
        <ul className={styles.names}>
          {classList.pupils.map((one) => (
            <li key={one.id}>
              <button onClick={() => choose(one)}>
                <CardNib number={one.number} />
                <b>{one.number}</b> <bdi>{one.name}</bdi>
              </button>
            </li>
          ))}
        </ul>
        <Row>
          <Button onClick={() => setClassList(undefined)}>{t`Not my class`}</Button>
        </Row>
      </Section>
    );
  return (
    <>
      <Section title={t`Have your card ready`}>
        <p>{t`Point a camera at its square code, or type the class code here.`}</p>
        <Form action={t`Next`} onSubmit={(field) => find(field("code"))}>
          <Input
            label={t`Class code`}
            name="code"
            autoCapitalize="characters"
            autoCorrect="off"
            spellCheck={false}
            maxLength={16}
            className={styles.code}
            dir="ltr"
          />
        </Form>
      </Section>
      <p>
        <a href="#/teacher">{t`I am a teacher`}</a>
      </p>
    </>
  );
}
