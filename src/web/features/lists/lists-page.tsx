import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Problem } from "../../ui/Problem.tsx";
import { allLists } from "../../storage/lists.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { hasDraft, openSlot } from "./drafts.ts";
import { Lists } from "./Lists.tsx";
import { isOnClassServer } from "../../ui/class-server.ts";

/** On a class server, a teacher who is signed in has their lists from other devices too. */
async function catchUpWithServer(): Promise<void> {
  if (isOnClassServer()) await (await import("../../storage/class/teacher-lists.ts")).syncLists();
}

export async function listsPage(query: URLSearchParams): Promise<ReactNode> {
  catchUpWithServer().catch(() => undefined);
  const id = query.get("edit");
  if (id === null) return <Lists />;
  const { hash } = location;
  const [{ Editor }, lists] = await Promise.all([import("./Editor.tsx"), allLists()]);
  const saved = lists.find((list) => list.id === id);
  // A page that was left while it loaded is never shown, and must take over no draft.
  if (location.hash !== hash) return undefined;
  // What was typed outlasts a list that another tab has deleted.
  if (saved || hasDraft(id) || /^(?:new$|import)/.test(id))
    return <Editor slot={openSlot(id)} saved={saved} />;
  return (
    <Problem
      title={t`That list is not here`}
      problem={t`It is not on this device. To pass a list on, use its Share button.`}
    >
      <LinkButton icon="list" href="#/lists">{t`Lists`}</LinkButton>
    </Problem>
  );
}
