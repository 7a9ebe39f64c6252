import { t } from "@lingui/core/macro";
import { useRef, useState, type ReactNode } from "react";
import { Button } from "./Button.tsx";
import { Row } from "./Layout.tsx";

interface Props {
  readonly label: string;
  /** The words on its button, for anything but a link. */
  readonly action?: string;
  readonly text: string;
  readonly rows: number;
  readonly testId?: string;
  /** Another box on the page comes first. */
  readonly isSecond?: boolean;
}

/** Text to pass on. Plain HTTP has no clipboard, so there it is selected for the player to copy. */
export function CopyBox({ label, action = t`Copy link`, text, rows, testId, isSecond }: Props): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [done, setDone] = useState<{ readonly text: string; readonly words: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setDone({ text, words: t`Copied.` });
    } catch {
      box.current?.select();
      setDone({ text, words: t`It is selected. Copy it with Ctrl+C or a long press.` });
    }
  }

  return (
    <>
      <textarea
        ref={box}
        aria-label={label}
        data-testid={testId}
        readOnly
        dir="auto"
        rows={rows}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <Row>
        <Button look={isSecond ? "plain" : "primary"} icon="copy" onClick={() => void copy()}>
          {action}
        </Button>
        {"share" in navigator && (
          <Button onClick={() => void navigator.share({ text }).catch(() => undefined)}>
            {t({ message: `Send…`, comment: "Opens the device’s share sheet" })}
          </Button>
        )}
        <p role="status">{done?.text === text && done.words}</p>
      </Row>
    </>
  );
}

/** Where this arcade is, for links to it. */
export function arcadeAddress(): string {
  return location.origin + location.pathname;
}

export function isOnlyHere(): boolean {
  return /^(localhost|127\.|\[::1\])/.test(location.hostname);
}
