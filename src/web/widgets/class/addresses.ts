export const RESULTS_PAGE = "#/collect";

/** The class server marks the page that it serves. */
export function isOnClassServer(): boolean {
  return "classroom" in document.documentElement.dataset;
}

export function classPageOf(classId: string): string {
  return `#/teacher?class=${classId}`;
}

export function pupilPageOf(classId: string, pupil: string): string {
  return `${classPageOf(classId)}&pupil=${pupil}`;
}

export function setWorkPageOf(classId?: string): string {
  return classId ? `#/task?class=${classId}` : "#/task";
}

export function resultsPageOf(task: string, more: Readonly<Record<string, string>> = {}): string {
  return `${RESULTS_PAGE}?${new URLSearchParams({ of: task, ...more }).toString()}`;
}
