import type { ReactNode } from "react";
import { quote } from "../../../core/outcome.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Row } from "../../ui/Layout.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { bySubject, drafts$ } from "./drafts.ts";

/** A way back to each list that was typed or imported, and not saved. */
export function Unfinished(): ReactNode {
  const drafts = [...bySubject(useLatest(drafts$))].filter(([, { text, file }]) => text.trim() || file);
  if (drafts.length === 0) return null;
  return (
    <Row>
      {drafts.map(([subject, { title, file }]) => {
        const name = title || file?.name;
        return (
          <LinkButton key={subject} icon="pencil" href={`#/lists?edit=${subject}`}>
            {name ? `Finish ${quote(name)}` : "Finish your unsaved list"}
          </LinkButton>
        );
      })}
    </Row>
  );
}
