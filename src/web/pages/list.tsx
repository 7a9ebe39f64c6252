import type { ReactNode } from "react";
import { CABINETS } from "../cabinets.ts";

/** Each page's code is fetched when it is first needed. */
export const PAGES = new Map<string, (query: URLSearchParams) => Promise<ReactNode>>([
  ["daily", () => import("./Daily.tsx").then(({ Daily }) => <Daily />)],
  ["scores", () => import("./Scores.tsx").then(({ Scores }) => <Scores />)],
  ["players", () => import("./Players.tsx").then(({ Players }) => <Players />)],
  ["settings", () => import("../settings/Settings.tsx").then(({ Settings }) => <Settings />)],
  ["accessibility", () => import("../settings/Statement.tsx").then(({ Statement }) => <Statement />)],
  ["progress", () => import("../progress/Progress.tsx").then(({ Progress }) => <Progress />)],
  ["lists", async (query) => (await import("../lists/lists-page.tsx")).listsPage(query)],
  ["worksheet", async (query) => (await import("../lists/worksheet-page.tsx")).worksheetPage(query)],
  ...CABINETS.map(
    (cabinet) =>
      [
        `${cabinet.name}/modes`,
        () => import("../modes/Modes.tsx").then(({ Modes }) => <Modes cabinet={cabinet} />),
      ] as const,
  ),
  ["class", async (query) => (await import("../class/class-page.tsx")).classPage(query)],
  ["teacher", async (query) => (await import("../teacher/teacher-page.tsx")).teacherPage(query)],
  ["replay", async (query) => (await import("./replay-page.tsx")).replayPage(query)],
  ["share", async (query) => (await import("./replay-page.tsx")).sharePage(query)],
]);

/** Starts sending a pupil's runs to their class, whatever page they are on. */
export function sendRuns(): Promise<unknown> {
  return import("../class/sending.ts");
}
