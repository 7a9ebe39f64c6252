import { highestScoreIn } from "../../../api/assigned-game.ts";
import { withList } from "../../../core/question-list.ts";
import { readSetup } from "../../../core/setup.ts";
import { writeListCode } from "../../../files/lists/list-code.ts";
import type { SavedList } from "../../../files/lists/saved-list.ts";
import { gameNamed } from "../../../games/list.ts";
import { findStep, PATHS } from "../../../games/paths.ts";
import { cardsOf } from "../../games/cards.ts";
import { translate } from "../../ui/language/words.ts";
import { titleOf } from "../../widgets/assignment-words.ts";

/** The id of a list that came in a link, and is not saved on this device. */
export const LINKED_LIST = "linked";

/** What is to be played. */
export interface Choice {
  readonly game: string;
  readonly mode: string;
  /** Those that were changed, as a URL gives them. */
  readonly options: Readonly<Record<string, string>>;
  readonly list?: SavedList | undefined;
}

/** A mode with the options that its card starts on. */
export function firstChoice(game: string, mode: string): Choice {
  const { fields = [] } = cardsOf(gameNamed(game)).find((card) => card.mode === mode) ?? {};
  const options = fields.flatMap(({ name, usual }) => {
    const value = usual?.({});
    return value === undefined ? [] : [[name, value] as const];
  });
  return { game, mode, options: Object.fromEntries(options) };
}

export function usualTitle({ game, mode, list, options }: Choice): string {
  const world = PATHS.flatMap(({ worlds }) => worlds).find(({ id }) => id === options.world);
  return translate(
    list?.list.title ?? findStep(options.step ?? "")?.title ?? world?.topic ?? titleOf(game, mode),
  );
}

/** Undefined where there is no limit, or the options have a mistake. */
export function highestScoreOf(choice: Choice): number | undefined {
  const { mode, options, list } = choice;
  const given = Object.entries(list ? {} : options).filter(([, value]) => value !== "");
  const setup = readSetup(gameNamed(choice.game), [["mode", mode], ...given]);
  if (!setup.ok) return undefined;
  return highestScoreIn({ game: choice.game, mode, settings: withList(setup.value.settings, list?.list) });
}

export async function queryOf({ mode, options, list }: Choice): Promise<string> {
  const given = list ? { list: await writeListCode(list.list) } : options;
  return new URLSearchParams(
    Object.entries({ mode, ...given }).filter(([, value]) => value !== ""),
  ).toString();
}
