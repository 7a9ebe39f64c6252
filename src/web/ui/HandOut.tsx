import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { Button, LinkButton } from "./Button.tsx";
import { arcadeAddress, CopyBox, isOnlyHere } from "./CopyBox.tsx";
import { Dialog } from "./Dialog.tsx";
import { EmbedButton } from "./EmbedButton.tsx";
import { Note, Row } from "./Layout.tsx";
import { QrCode } from "./QrCode.tsx";

/** Chat and mail cut links past about this many characters. */
const SAFE_LENGTH = 2000;

export function OnlyHereNote(): ReactNode {
  return (
    isOnlyHere() && (
      <Note>
        <Trans>
          This arcade’s address works only on this computer. For other devices, serve it with{" "}
          <code dir="ltr">--host 0.0.0.0</code> or put it on a web host.
        </Trans>
      </Note>
    )
  );
}

export function LongLinkNote({ link }: { readonly link: string }): ReactNode {
  return link.length > SAFE_LENGTH && <Note>{t`Some apps cut a link this long. A file is safer.`}</Note>;
}

/** Leads to the form that sets work, starting from this game's address. */
export function SetWorkLink({ hash }: { readonly hash: string }): ReactNode {
  return <LinkButton icon="plus" href={`#/task?from=${encodeURIComponent(hash)}`}>{t`Set work`}</LinkButton>;
}

interface Props {
  readonly title: string;
  readonly hash: string;
  readonly onClose: () => void;
  /** Other ways to pass it on. */
  readonly children?: ReactNode;
}

/** A link and its QR code, for a class to open. */
export function HandOut({ title, hash, onClose, children }: Props): ReactNode {
  const address = arcadeAddress() + hash;
  return (
    <Dialog title={title} onClose={onClose}>
      <Row>
        <Button icon="close" onClick={onClose}>
          {t`Close`}
        </Button>
        <SetWorkLink hash={hash} />
        {children}
      </Row>
      <QrCode text={address} label={t`QR code of the link`} />
      <CopyBox label={t`Link`} text={address} rows={2} />
      <LongLinkNote link={address} />
      <OnlyHereNote />
      <Row>
        <EmbedButton title={title} link={address} />
      </Row>
    </Dialog>
  );
}
