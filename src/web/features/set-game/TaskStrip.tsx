import { t } from "@lingui/core/macro";
import { useCallback, useState, type ReactNode } from "react";
import { endOfDay } from "../../../api/due.ts";
import type { Replay } from "../../../core/replay.ts";
import { labelAsQuery, type TaskLabel } from "../../../files/hand-ins/label.ts";
import type { ModeName } from "../../../games/list.ts";
import { nameKey } from "../../../tasks/names.ts";
import strip from "../../play/frame/Strip.module.css";
import { latestRuns } from "../../storage/history.ts";
import { player$ } from "../../storage/profiles.ts";
import { useStored } from "../../storage/useStored.ts";
import { isolated } from "../../ui/language/intl.ts";
import { aimOf, dueInWords } from "../../widgets/assignment-words.ts";
import { HandInForm } from "./HandInForm.tsx";
import type { GamesOfVisit } from "./play-as-set.tsx";
import { useEndedGames } from "./useEndedGames.ts";
import { isEnoughFor } from "./is-enough.ts";
import { titleForPupil } from "../../widgets/title-for-pupil.ts";

/** How far back in the history a game of the task is looked for. */
const LOOKED_THROUGH = 20;

function bestOf(games: readonly Replay[]): Replay | undefined {
  return games.filter(({ result }) => result.score > 0).sort((a, b) => b.result.score - a.result.score)[0];
}

async function bestStored(task: TaskLabel): Promise<Replay | undefined> {
  const { runs } = await latestRuns(player$.value.id, LOOKED_THROUGH);
  return bestOf(runs.filter((run) => run.task === labelAsQuery(task)).map(({ replay }) => replay));
}

/** Gives the best game so far for a name. Pupils take turns at one toy, so it is not one from before another's hand-in. */
function useBestSoFar(games: GamesOfVisit): (name: string) => Replay | undefined {
  const [ended, setEnded] = useState<readonly Replay[]>([]);
  const [owners] = useState(() => new Map<number, string>());
  useEndedGames(games, (replay) => setEnded((earlier) => [...earlier, replay]));
  return (name) => {
    const all = games.current ? [...ended, games.current.soFar()] : ended;
    for (const [place, { result }] of all.entries())
      if (name && result.score > 0 && !owners.has(place)) owners.set(place, nameKey(name));
    // With none of their own, they are putting a misspelt name right.
    return bestOf(all.filter((_, place) => owners.get(place) === nameKey(name))) ?? bestOf(all);
  };
}

interface Props {
  readonly task: TaskLabel;
  readonly mode: ModeName;
  readonly games: GamesOfVisit;
}

/** Above the field: what the task asks and, after a game, the way to hand it in. */
export function TaskStrip({ task, mode, games }: Props): ReactNode {
  const { lastRun, earlierRun, current, scoresAsItGoes } = games;
  const bestSoFar = useBestSoFar(games);
  const stored = useStored(useCallback(() => bestStored(task), [task]));
  const score = stored?.result.score ?? 0;
  const words = [
    isolated(titleForPupil({ ...mode, title: task.title })),
    aimOf({ ...mode, goal: task.reach }),
    task.due && dueInWords(endOfDay(task.due)),
  ];
  return (
    <>
      <p className={strip.strip}>
        <span className={strip.headline}>{words.filter(Boolean).join(" · ")}</span>
        {/* For whoever reloaded, or pressed Enter on the end screen, before handing in. */}
        {stored && !lastRun && (scoresAsItGoes ? !earlierRun && !current : !current?.moves) && (
          <a href={`#/hand-in?run=${stored.id}`}>{t`Hand in an earlier game, score ${score}`}</a>
        )}
      </p>
      {scoresAsItGoes && <HandInForm task={task} replayOf={bestSoFar} />}
      {!scoresAsItGoes && lastRun && (
        <HandInForm task={task} replayOf={() => lastRun} isNext={isEnoughFor(task, lastRun)} />
      )}
    </>
  );
}
