import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { departureFrom } from "../../../../api/assigned-game.ts";
import type { Replay } from "../../../../core/replay.ts";
import { readHandIn } from "../../../../files/hand-ins/hand-in.ts";
import { LONGEST_NAME } from "../../../../files/profile.ts";
import { listsOf } from "../../../../tasks/marking.ts";
import { fullMarksOf } from "../../../../tasks/scorm/grade.ts";
import { Platform } from "../../../../tasks/scorm/platform.ts";
import { readTask, type Task } from "../../../../tasks/task.ts";
import { player$ } from "../../../storage/profiles.ts";
import { Problem } from "../../../ui/Problem.tsx";
import { playAsSet } from "../play-as-set.tsx";
import { findApi } from "./find-api.ts";
import { PackageStrip } from "./PackageStrip.tsx";

let visit: { readonly platform: Platform | undefined; readonly isFound: boolean } | undefined;

/** A platform is opened once, however often the page is drawn. */
function visitTo(task: Task, fullMarks: number): NonNullable<typeof visit> {
  const api = findApi();
  const platform = api && Platform.open(api, task, fullMarks, () => performance.now());
  // A page that goes into the browser's cache may come back.
  addEventListener("pagehide", ({ persisted }) => (persisted ? platform?.save() : platform?.finish()));
  return { platform, isFound: api !== undefined };
}

/** The teacher may have replaced the package since. */
async function unfinishedIn(code: string | undefined, task: Task): Promise<Replay | undefined> {
  const read = code === undefined ? undefined : await readHandIn(code, listsOf([task]));
  return read?.ok && !departureFrom(task.assigned, read.value.replay, 1) ? read.value.replay : undefined;
}

/** The only page of a SCORM package. */
export async function packagePage(): Promise<ReactNode> {
  const read = await readTask(document.documentElement.dataset.package ?? "");
  const fullMarks = read.ok ? fullMarksOf(read.value) : read;
  if (!read.ok || !fullMarks.ok)
    return <Problem title={t`This package is damaged`} problem={t`Ask your teacher to make it again.`} />;
  const task = read.value;
  const { platform, isFound } = (visit ??= visitTo(task, fullMarks.value));
  // Sparks would be gone when the window closes, so none are shown.
  player$.next({ ...player$.value, name: platform?.learner.slice(0, LONGEST_NAME) ?? "", plain: true });
  window.focus();
  return playAsSet(task, {
    work: {},
    stopsAtAim: !task.label.reach,
    isEmbedded: true,
    unfinished: await unfinishedIn(platform?.unfinished, task),
    strip: (games) => <PackageStrip task={task} platform={platform} isFound={isFound} games={games} />,
  });
}
