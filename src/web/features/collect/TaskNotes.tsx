import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { TaskResults } from "../../../tasks/results.ts";
import { translate } from "../../ui/language/words.ts";
import { Notes } from "./Notes.tsx";

export function TaskNotes({ results: { known, notes } }: { readonly results: TaskResults }): ReactNode {
  const shown = notes.map(translate);
  const unchecked = t`This device does not have the work’s link. The scores are true, but the settings are only compared with each other.`;
  return <Notes notes={known ? shown : [unchecked, ...shown]} />;
}
