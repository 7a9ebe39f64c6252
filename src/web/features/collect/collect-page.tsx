import type { ReactNode } from "react";
import { message } from "../../../core/message.ts";
import { accept, refuse } from "../../../core/outcome.ts";
import { HAND_IN_PATH, readHandIn } from "../../../files/hand-ins/hand-in.ts";
import { listsOf } from "../../../tasks/marking.ts";
import { wholeCollection } from "../../storage/collection.ts";
import { isolated } from "../../ui/language/intl.ts";
import { showTime } from "../../widgets/run-names.ts";
import { watchPage } from "../../widgets/watch-page.tsx";
import { Collect } from "./Collect.tsx";
import { RESULTS_PAGE } from "../../widgets/class/addresses.ts";

async function replayPage(id: string, query: URLSearchParams): Promise<ReactNode> {
  const { handIns, known } = await wholeCollection();
  const marked = handIns.find((one) => one.id === id);
  const read = marked
    ? await readHandIn(marked.code, listsOf(known))
    : refuse(message("That hand-in is not on this device."));
  query.delete("watch");
  return watchPage(
    read.ok ? accept({ replay: read.value.replay, standard: true }) : read,
    ({ startedAt }) => `${isolated(marked?.name ?? "")} · ${showTime(startedAt)}`,
    undefined,
    `${RESULTS_PAGE}?${query.toString()}`,
  );
}

export async function collectPage(query: URLSearchParams): Promise<ReactNode> {
  const watched = query.get("watch");
  if (watched !== null) return replayPage(watched, query);
  const code = query.get("run");
  // So that a reload, or Back after erasing it, does not collect it again.
  if (code !== null) history.replaceState(null, "", RESULTS_PAGE);
  return (
    <Collect
      opened={code === null ? undefined : HAND_IN_PATH + code}
      task={query.get("of")}
      pupil={query.get("pupil")}
    />
  );
}
