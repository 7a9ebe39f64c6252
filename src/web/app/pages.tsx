import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { isGameName } from "../games/screens.ts";
import { IS_PACKAGE } from "../storage/keeping.ts";
import { LinkButton } from "../ui/Button.tsx";
import { Problem } from "../ui/Problem.tsx";

/** Each page's code is fetched when it is first needed. */
const PAGES = new Map<string, (query: URLSearchParams) => Promise<ReactNode>>([
  ["daily", () => import("../features/daily/Daily.tsx").then(({ Daily }) => <Daily />)],
  ["scores", () => import("../features/scores/Scores.tsx").then(({ Scores }) => <Scores />)],
  ["players", () => import("../features/players/Players.tsx").then(({ Players }) => <Players />)],
  ["settings", () => import("../features/settings/Settings.tsx").then(({ Settings }) => <Settings />)],
  [
    "accessibility",
    () => import("../features/settings/Statement.tsx").then(({ Statement }) => <Statement />),
  ],
  ["progress", () => import("../features/progress/Progress.tsx").then(({ Progress }) => <Progress />)],
  ["lists", async (query) => (await import("../features/lists/lists-page.tsx")).listsPage(query)],
  ["worksheet", async (query) => (await import("../features/lists/worksheet-page.tsx")).worksheetPage(query)],
  ["board", async (query) => (await import("../features/board/board-page.tsx")).boardPage(query)],
  [
    "paper",
    (query) =>
      import("../features/paper/Paper.tsx").then(({ Paper }) => <Paper topics={query.get("topics")} />),
  ],

  ["castle", () => import("../features/castle/Castle.tsx").then(({ Castle }) => <Castle />)],
  [
    "certificate",
    async (query) => (await import("../features/castle/Certificate.tsx")).certificatePage(query),
  ],
  [
    "week",
    (query) =>
      import("../features/week/Week.tsx").then(({ WeekPage }) => <WeekPage isLast={query.has("last")} />),
  ],
  ["class", async (query) => (await import("../features/class/class-page.tsx")).classPage(query)],
  ["join", async (query) => (await import("../features/join/join-page.tsx")).joinPage(query)],
  ["teacher", async (query) => (await import("../features/teacher/teacher-page.tsx")).teacherPage(query)],
  ["task", async (query) => (await import("../features/tasks/task-page.tsx")).taskPage(query)],
  ["collect", async (query) => (await import("../features/collect/collect-page.tsx")).collectPage(query)],
  ["hand-in", async (query) => (await import("../features/set-game/hand-in-page.tsx")).handInPage(query)],
  ["replay", async (query) => (await import("../features/replay/replay-page.tsx")).replayPage(query)],
  ["share", async (query) => (await import("../features/challenge/share-page.tsx")).sharePage(query)],
]);

/** These show or change pupils' work, and another site could lay its own page over them to steer a click. */
const NEVER_FRAMED = ["class", "join", "teacher", "task", "collect", "settings", "players"];

function Framed(): ReactNode {
  return (
    <Problem title={t`This page needs its own tab`} problem={t`It does not open inside another site.`}>
      <LinkButton href="" target="_blank">
        {t`Open the arcade`}
      </LinkButton>
    </Problem>
  );
}

/** Any page but home and a game's own. Undefined for a name that none has. */
export async function otherPage(name: string, query: URLSearchParams): Promise<ReactNode> {
  if (IS_PACKAGE) return (await import("../features/set-game/scorm/package-page.tsx")).packagePage();
  if (window !== window.top && NEVER_FRAMED.includes(name)) return <Framed />;
  if (isGameName(name) && !query.has("challenge"))
    return (await import("../features/set-game/set-game-page.tsx")).setGamePage(name, query);
  if (isGameName(name)) {
    const { challengePage } = await import("../features/challenge/challenge-page.tsx");
    return challengePage(name, query.get("challenge") ?? "");
  }
  const [, game = ""] = /^(.*)\/modes$/.exec(name) ?? [];
  if (isGameName(game)) {
    const { Modes } = await import("../features/modes/Modes.tsx");
    return <Modes name={game} />;
  }
  const [, path] = /^path\/(.+)$/.exec(name) ?? [];
  if (path) return (await import("../features/path/path-page.tsx")).pathPage(path, query);
  return PAGES.get(name)?.(query);
}
