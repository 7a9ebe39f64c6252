import type { KnownTask } from "../../../tasks/marking.ts";
import { addressOf } from "../../../tasks/task.ts";

/** The page with a task's links. It holds the whole task, so that it works where storage does not. */
export function linksPageOf(task: KnownTask): string {
  return `#/task?${new URLSearchParams({ link: addressOf(task), extra: String(task.extraTime) }).toString()}`;
}
