import { t } from "@lingui/core/macro";
import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "./Button.tsx";
import styles from "./Form.module.css";
import type { IconName } from "./Icon.tsx";
import { Note, Row } from "./Layout.tsx";
import { ignoreRepeatedClicks } from "./repeated-clicks.ts";

interface Props {
  readonly action: string;
  readonly icon?: IconName;
  readonly look?: "primary" | "plain" | "danger";
  /** Gives what went wrong, if anything did. */
  readonly onSubmit: (fields: (name: string) => string) => Promise<string | undefined>;
  readonly onCancel?: () => void;
  readonly children?: ReactNode;
}

/** It is sent once however often it is pressed, and keeps what was typed if that fails. */
export function Form({ action, icon, look = "primary", onSubmit, onCancel, children }: Props): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const cancel = onCancel && <Button onClick={onCancel}>{t`Cancel`}</Button>;
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (isBusy) return;
        ignoreRepeatedClicks();
        const data = new FormData(event.currentTarget);
        setBusy(true);
        setProblem(undefined);
        onSubmit((name) => (data.get(name) as string | null) ?? "")
          .then(setProblem, (error: unknown) => {
            const cause = String(error);
            setProblem(t`That did not work. (${cause})`);
          })
          .finally(() => setBusy(false));
      }}
    >
      {children}
      {problem && <Note alert>{problem}</Note>}
      <Row>
        {/* Where it cannot be undone, the safe answer comes first and takes the focus. */}
        {look === "danger" && cancel}
        <Button type="submit" icon={icon} look={look} aria-busy={isBusy}>
          {action}
        </Button>
        {look !== "danger" && cancel}
      </Row>
    </form>
  );
}

export function Input({ label, ...rest }: { readonly label: string } & ComponentProps<"input">): ReactNode {
  return (
    <label className={styles.field}>
      {label}
      <input required autoComplete="off" {...rest} />
    </label>
  );
}
