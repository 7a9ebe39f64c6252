import type { ReactNode } from "react";
import { quote } from "../core/outcome.ts";
import { CABINETS } from "./cabinets.ts";
import { gamePage } from "./pages/game-page.tsx";
import { Problem } from "./pages/Problem.tsx";

/** Each page's code is fetched when it is first needed. */
const PAGES = new Map<string, (query: URLSearchParams) => Promise<ReactNode>>([
  ["", () => import("./pages/Home.tsx").then(({ Home }) => <Home />)],
  ["daily", () => import("./pages/Daily.tsx").then(({ Daily }) => <Daily />)],
  ["scores", () => import("./pages/Scores.tsx").then(({ Scores }) => <Scores />)],
  ["players", () => import("./pages/Players.tsx").then(({ Players }) => <Players />)],
  ["settings", () => import("./pages/Settings.tsx").then(({ Settings }) => <Settings />)],
  ["progress", () => import("./progress/Progress.tsx").then(({ Progress }) => <Progress />)],
  ["lists", async (query) => (await import("./lists/lists-page.tsx")).listsPage(query)],
  ["worksheet", async (query) => (await import("./lists/worksheet-page.tsx")).worksheetPage(query)],
  ...CABINETS.map(
    (cabinet) =>
      [
        `${cabinet.name}/modes`,
        () => import("./modes/Modes.tsx").then(({ Modes }) => <Modes cabinet={cabinet} />),
      ] as const,
  ),
  ["replay", async (query) => (await import("./pages/replay-page.tsx")).replayPage(query)],
  ["share", async (query) => (await import("./pages/replay-page.tsx")).sharePage(query)],
]);

function readable(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** The query stands inside the hash, where no server sees it. */
export async function pageAt(hash: string): Promise<ReactNode> {
  const [, path = "", search] = /^#?\/*([^?]*?)\/*(?:\?(.*))?$/s.exec(hash) ?? [];
  const [name, query] = [path.toLowerCase(), new URLSearchParams(search)];
  const cabinet = CABINETS.find((candidate) => candidate.name === name);
  return (
    (await (cabinet ? gamePage(cabinet, query) : PAGES.get(name)?.(query))) ?? (
      <Problem
        title="Nothing here"
        problem={`The arcade has no game or page called ${quote(readable(path))}.`}
      />
    )
  );
}
