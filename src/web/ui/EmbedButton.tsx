import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import { accept } from "../../core/outcome.ts";
import { embedSnippet, readOrigin } from "../../tasks/embedding.ts";
import { Button } from "./Button.tsx";
import { CopyBox } from "./CopyBox.tsx";
import { Dialog } from "./Dialog.tsx";
import { Input } from "./Form.tsx";
import { translate } from "./language/words.ts";
import { Note, Row } from "./Layout.tsx";
import { isOnClassServer } from "./class-server.ts";

interface Props {
  readonly title: string;
  readonly link: string;
}

/** A class server is never shown in a frame, so it offers none. */
export function EmbedButton({ title, link }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState("");
  if (isOnClassServer()) return null;
  const origin = typed.trim() === "" ? accept("") : readOrigin(typed);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        {t({ message: `Embed`, comment: "Verb: put a game into another web page" })}
      </Button>
      {isOpen && (
        <Dialog
          title={t({ message: `Embed`, comment: "Verb: put a game into another web page" })}
          onClose={() => setOpen(false)}
        >
          <p>
            {t`Paste this code into your own page. If its frame stays empty, this arcade’s host does not allow your site to show it.`}
          </p>
          <Input
            label={t`Site to send results to (optional)`}
            required={false}
            inputMode="url"
            dir="ltr"
            placeholder="https://school.example"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          {origin.ok ? (
            <CopyBox
              label={t({ message: `Code`, comment: "HTML code to paste" })}
              action={t`Copy code`}
              text={embedSnippet(link, title, origin.value)}
              rows={4}
            />
          ) : (
            <Note alert>{translate(origin.problem)}</Note>
          )}
          <Row>
            <Button icon="close" onClick={() => setOpen(false)}>
              {t`Close`}
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
