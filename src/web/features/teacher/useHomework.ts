import type { HomeworkReport } from "../../../api/replies.ts";
import type { Day } from "../../../core/daily.ts";
import { ask } from "../../storage/class/client.ts";
import { useRemote, type Remote } from "../../storage/class/remote.tsx";
import { classApi } from "../../storage/class/teacher-api.ts";

const POLL = 15_000;

/** The weeks up to that of `until`, or the latest ones. */
export function useHomework(classId: string, until?: Day): Remote<HomeworkReport> {
  return useRemote(
    `homework/${until ?? "now"}`,
    () => ask(classApi.homework.$get({ param: { class: classId }, query: { until: until?.toString() } })),
    POLL,
  );
}
