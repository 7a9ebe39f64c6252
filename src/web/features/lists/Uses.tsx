import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { HandOut, SetWorkLink } from "../../ui/HandOut.tsx";

interface Props {
  readonly title: string;
  /** The questions as an address gives them, such as `tables=2,5`. */
  readonly source: string;
  readonly downloads?: ReactNode;
}

/** All that can be done with some questions. */
export function Uses({ title, source, downloads }: Props): ReactNode {
  const [isSharing, setSharing] = useState(false);
  const hash = `#/mathmagician?mode=list&${source}`;
  return (
    <>
      <LinkButton look="primary" icon="play" href={hash}>
        {t({ message: `Play`, context: "verb" })}
      </LinkButton>
      <SetWorkLink hash={hash} />
      <Button icon="copy" onClick={() => setSharing(true)}>
        {t({ message: `Share`, comment: "Button" })}
      </Button>
      <LinkButton icon="print" href={`#/worksheet?${source}`}>{t`Worksheet`}</LinkButton>
      <LinkButton icon="film" href={`#/board?${source}`}>
        {t({ message: `Whiteboard`, comment: "The page for a classroom’s big screen" })}
      </LinkButton>
      {isSharing && (
        <HandOut title={title} hash={hash} onClose={() => setSharing(false)}>
          {downloads}
        </HandOut>
      )}
    </>
  );
}
