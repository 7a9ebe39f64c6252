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

/** The newest assignment that a pupil is stuck on and that is not overdue, and how often they have tried it. */
export function stuckOn(
  { assignments }: Dashboard,
  { id }: PupilStatus,
): { readonly assignment: Assignment; readonly tries: number } | undefined {
  for (const assignment of assignments.filter(({ due = Infinity }) => due > Date.now())) {
    const stuck = assignment.work.find(({ pupil, state }) => pupil === id && state === "stuck");
    if (stuck) return { assignment, tries: stuck.tries };
  }
  return undefined;
}

export function needingHelp(group: Dashboard): readonly PupilStatus[] {
  return group.pupils.filter((pupil) => pupil.isLockedOut || pupil.isStuck || stuckOn(group, pupil));
}
