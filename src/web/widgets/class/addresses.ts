export const RESULTS_PAGE = "#/collect";
/** The Set work form, open on “by link” even for a teacher who has classes. */
export const SET_BY_LINK_PAGE = "#/task?by=link";

export function asksForLink(query: URLSearchParams): boolean {
  return query.get("by") === "link";
}

/** An id goes on into a request's path, so it keeps only the characters that an id can have. */
export function idIn(query: URLSearchParams, name: string): string | undefined {
  return query.get(name)?.replace(/[^\w-]/g, "") || undefined;
}

export function classPageOf(classId: string): string {
  return `#/teacher?class=${classId}`;
}

export function pupilPageOf(classId: string, pupil: string): string {
  return `${classPageOf(classId)}&pupil=${pupil}`;
}

export function projectorPageOf(room: string): string {
  return `#/teacher?live=${room}`;
}

export function setWorkPageOf(classId?: string): string {
  return classId ? `#/task?class=${classId}` : "#/task";
}

export function resultsPageOf(task: string, more: Readonly<Record<string, string>> = {}): string {
  return `${RESULTS_PAGE}?${new URLSearchParams({ of: task, ...more }).toString()}`;
}
