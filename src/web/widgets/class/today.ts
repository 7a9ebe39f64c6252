import type { Assignment, Dashboard, PupilStatus } from "../../../api/replies.ts";

const HOUR = 3_600_000;
const CURRENT_FOR = { liveGame: 12 * HOUR, undated: 7 * 24 * HOUR };

/** Whether it belongs to today's lesson. */
export function isCurrent(
  { isLive, due, setAt }: Pick<Assignment, "isLive" | "due" | "setAt">,
  now = Date.now(),
): boolean {
  return now < (due ?? setAt + (isLive ? CURRENT_FOR.liveGame : CURRENT_FOR.undated));
}

/** How often a pupil has tried an assignment that they are stuck on, and that is not overdue. */
export function triesWhileStuck({ assignments }: Dashboard, { id }: PupilStatus): number | undefined {
  return assignments
    .filter(({ due = Infinity }) => due > Date.now())
    .flatMap(({ work }) => work)
    .find(({ pupil, state }) => pupil === id && state === "stuck")?.tries;
}

export function needingHelp(group: Dashboard): readonly PupilStatus[] {
  return group.pupils.filter((pupil) => pupil.isLockedOut || pupil.isStuck || triesWhileStuck(group, pupil));
}
