import type { ReactNode } from "react";
import type { Message } from "../../../core/message.ts";
import { accept } from "../../../core/outcome.ts";
import { labelAsQuery, readLabel } from "../../../files/hand-ins/label.ts";
import { gameNamed } from "../../../games/list.ts";
import { readOrigin } from "../../../tasks/embedding.ts";
import { readPlayable } from "../../../tasks/task.ts";
import { translate } from "../../ui/language/words.ts";
import { BadLink } from "../../widgets/BadLink.tsx";
import { playAsSet } from "./play-as-set.tsx";
import { ResultPoster } from "./ResultPoster.tsx";
import { TaskStrip } from "./TaskStrip.tsx";
import { isEnoughFor } from "./is-enough.ts";

/** A game whose address makes it a task, or puts it in another site's frame, or both. */
export async function setGamePage(name: string, query: URLSearchParams): Promise<ReactNode> {
  const mistake = (problem: Message): ReactNode => (
    <BadLink game={gameNamed(name)} problem={translate(problem)} />
  );
  const playable = await readPlayable(name, query);
  if (!playable.ok) return mistake(playable.problem);
  const label = query.has("task") ? readLabel(query) : accept(undefined);
  if (!label.ok) return mistake(label.problem);
  const embed = query.get("embed");
  const origin = embed ? readOrigin(embed) : accept(undefined);
  if (!origin.ok) return mistake(origin.problem);

  const task = label.value;
  return playAsSet(playable.value, {
    work: { task: task && labelAsQuery(task) },
    stopsAtAim: task && !task.reach,
    isEnough: task && ((run) => isEnoughFor(task, run)),
    isEmbedded: embed !== null && window !== top,
    strip: (games) => (
      <>
        {task && <TaskStrip task={task} mode={playable.value.assigned} games={games} />}
        {origin.value && <ResultPoster origin={origin.value} task={task} games={games} />}
      </>
    ),
  });
}
