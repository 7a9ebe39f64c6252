import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { HandIn } from "../../../files/hand-ins/hand-in.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyBox } from "../../ui/CopyBox.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { download } from "../../ui/download.ts";
import { Note, Row } from "../../ui/Layout.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { safeFileName } from "../../ui/file-name.ts";
import { aimOf } from "../../widgets/assignment-words.ts";
import styles from "./HandIn.module.css";
import { isEnoughFor } from "./is-enough.ts";

/** In characters. A denser code is hard to scan off a phone. */
const LONGEST_TO_SCAN = 900;

export interface Ready {
  readonly handIn: HandIn;
  /** Undefined if the game is too long for one. */
  readonly link: string | undefined;
  readonly file: string;
}

export function HandInDialog({
  handIn: { name, task, replay },
  link,
  file,
  onClose,
}: Ready & { readonly onClose: () => void }): ReactNode {
  const { score } = replay.result;
  const aim = aimOf({ ...replay, goal: task.reach });
  return (
    <Dialog title={t`One more step`} onClose={onClose}>
      <p className={styles.who}>
        <bdi>{name}</bdi> <span>{t`Score ${score}`}</span>
      </p>
      {!isEnoughFor(task, replay) && (
        <Note>
          {t({
            message: `This game is not enough yet. ${aim}.`,
            comment: "The aim is a sentence such as “Reach 20”",
          })}
        </Note>
      )}
      <p>
        {link
          ? t`Your teacher does not have it yet. Copy this link, and paste it where you hand in work.`
          : t`Your teacher does not have it yet. This game is too long for a link, so save the file and hand that in.`}
      </p>
      {link && <CopyBox label={t`Link`} text={link} rows={2} testId="hand-in" />}
      {link && link.length <= LONGEST_TO_SCAN && (
        <details
          className={styles.scan}
          onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}
        >
          <summary>{t`Show a QR code`}</summary>
          <QrCode text={link} label={t`QR code of your hand-in`} />
        </details>
      )}
      <Row>
        <Button
          look={link ? "plain" : "primary"}
          icon="download"
          onClick={() => download(`${safeFileName(`${name} ${task.title}`)}.txt`, [file], "text/plain")}
        >{t`Save as a file`}</Button>
        <Button icon="close" onClick={onClose}>{t`Close`}</Button>
      </Row>
    </Dialog>
  );
}
