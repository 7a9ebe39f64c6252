import type { ReactNode } from "react";
import { questionsOf } from "../../../arithmetic/question-list.ts";
import { nth } from "../../../core/nth.ts";
import { readSetupWithList } from "../../../files/lists/list-address.ts";
import { mathMagician } from "../../../games/mathmagician/game.ts";
import { stepIn } from "../../../games/mathmagician/modes/path.ts";
import { dealt } from "../../../games/mathmagician/rules/deals.ts";
import { resolve } from "../../../games/mathmagician/rules/settings.ts";
import type { Settings } from "../../../games/mathmagician/rules/types.ts";
import { listTitle } from "../../games/mathmagician/modes/list/title.ts";
import { topicWords } from "../../games/mathmagician/modes/quest/topics.ts";
import { BadLink } from "../../widgets/BadLink.tsx";
import { Worksheet } from "./Worksheet.tsx";

function modeFor(query: URLSearchParams): string {
  if (query.has("step")) return "path";
  return query.has("level") ? "quest" : "list";
}

function titleOf(settings: Settings): string {
  const { firstLevel, levels } = settings;
  if (firstLevel) return `Level ${firstLevel}: ${topicWords(nth(levels, firstLevel - 1).topic).name}`;
  return stepIn(settings)?.title ?? listTitle(settings);
}

/** Takes the options of a path's step, of Quest or of List. With a seed it has the questions that the game has with that seed. */
export async function worksheetPage(query: URLSearchParams): Promise<ReactNode> {
  const game = new URLSearchParams(query);
  game.set("mode", modeFor(query));
  const setup = await readSetupWithList(mathMagician, game);
  if (!setup.ok) return <BadLink game={mathMagician} problem={setup.problem} />;

  const { settings, seed } = setup.value;
  const { firstLevel, list } = settings;
  const index = (firstLevel ?? 1) - 1;
  const inOwnOrder = seed === undefined ? list && questionsOf(list) : undefined;
  if (!inOwnOrder) game.set("seed", String(seed ?? 0));
  const other = new URLSearchParams(query);
  other.set("seed", String(((seed ?? 0) + 1) % 100_000));
  return (
    <Worksheet
      title={titleOf(settings)}
      questions={inOwnOrder ?? dealt(resolve(settings), seed ?? 0, index) ?? []}
      version={seed ?? 0}
      another={[list ? "Shuffle" : "Other questions", `#/worksheet?${other.toString()}`]}
      playAt={`#/mathmagician?${game.toString()}`}
    />
  );
}
