import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { listIn } from "../../../core/question-list.ts";
import { readSlowness, SLOWEST } from "../../../core/slow.ts";
import { isSameList } from "../../../files/lists/saved-list.ts";
import { partsOfAddress, readPlayable, readTask } from "../../../tasks/task.ts";
import { allLists } from "../../storage/lists.ts";
import { translate } from "../../ui/language/words.ts";
import { Problem } from "../../ui/Problem.tsx";
import { LINKED_LIST, type Choice } from "./choice.ts";
import { SetWork } from "./SetWork.tsx";
import { TaskLinks } from "./TaskLinks.tsx";
import { practiceModeFor } from "../../../games/list.ts";
import { RemoteScope } from "../../storage/class/remote.tsx";
import { asksForLink, idIn } from "../../widgets/class/addresses.ts";

/** The form has fields of its own for these. */
const NOT_CARRIED_OVER = ["mode", "list", "seed", "slow"];

async function choiceFrom(address: string): Promise<Choice> {
  const playable = await readPlayable(...partsOfAddress(address));
  if (!playable.ok) return { ...practiceModeFor("add"), options: {} };
  const { game, options, assigned } = playable.value;
  const list = listIn(assigned.settings);
  return {
    game,
    mode: assigned.mode,
    options: Object.fromEntries(
      [...new URLSearchParams(options)].filter(([name]) => !NOT_CARRIED_OVER.includes(name)),
    ),
    list:
      list && ((await allLists()).find((saved) => isSameList(saved.list, list)) ?? { id: LINKED_LIST, list }),
  };
}

/** The form that sets work or, given a task's `link`, the ways to hand it out. */
export async function taskPage(query: URLSearchParams): Promise<ReactNode> {
  const link = query.get("link");
  if (link === null)
    return (
      <RemoteScope>
        <SetWork
          first={await choiceFrom(query.get("from") ?? "")}
          classId={idIn(query, "class")}
          isByLink={asksForLink(query)}
        />
      </RemoteScope>
    );
  const task = await readTask(link);
  if (!task.ok) return <Problem title={t`That link has a mistake`} problem={translate(task.problem)} />;
  return (
    <TaskLinks task={task.value} extraTime={Math.min(SLOWEST, readSlowness(query.get("extra") ?? "") || 1)} />
  );
}
