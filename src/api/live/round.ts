// What a round of a live game asks of each player.
import { modeNamed } from "../../core/game.ts";
import { LIVE_MODE } from "../../core/live-game.ts";
import { ANY_PLACE } from "../../core/live.ts";
import { inEnglish, message, oneOf } from "../../core/message.ts";
import { accept, quote, refuse, type Outcome } from "../../core/outcome.ts";
import { listIn } from "../../core/question-list.ts";
import { modeIn, readSetup, tidyQuery } from "../../core/setup.ts";
import { slowedBy } from "../../core/slow.ts";
import { readSetupWithList } from "../../files/lists/list-address.ts";
import { findLiveGame, LIVE_GAMES, liveGameNamed } from "../../games/live-games.ts";
import { findStep } from "../../games/paths.ts";
import { variantOfList } from "../assigned-game.ts";
import { ownLevelTitle, tablesTitle } from "./round-title.ts";
import { modeTitle } from "../mode-title.ts";

export interface RoundTask {
  readonly game: string;
  /** Of the live mode, for someone with no place and no extra time. */
  readonly settings: unknown;
  /** Each player is asked from their own place on the game's path. */
  readonly isOwnLevel: boolean;
  /** What is asked, in a few words of English. */
  readonly title: string;
  readonly seed?: number | undefined;
}

/** What is known of a player, and makes a difference to their questions. */
export interface Level {
  /** By the id of a path, the step that they are on. */
  readonly places: Readonly<Record<string, string>>;
  readonly slowness: number;
}

function withOption(game: string, settings: unknown, name: string, value: string): unknown {
  const setup = readSetup(
    liveGameNamed(game).game,
    [
      ["mode", LIVE_MODE],
      [name, value],
    ],
    settings,
  );
  return setup.ok ? setup.value.settings : settings;
}

/** `options` are those of any of the game's addresses. The path's mode without a step means each player's own. */
export async function readRoundTask(
  name: string,
  options: string,
  seconds: number,
): Promise<Outcome<RoundTask>> {
  const live = findLiveGame(name);
  if (!live)
    return refuse(
      message("{name} cannot be played live. Try {games}.", {
        name: quote(name),
        games: oneOf(LIVE_GAMES.map(({ game }) => game.name)),
      }),
    );
  const query = new URLSearchParams(options);
  const setup = await readSetupWithList(live.game, query);
  if (!setup.ok) return setup;
  const { title } = modeNamed(live.game, setup.value.mode);
  const asking = live.asking(setup.value);
  if (!asking)
    return refuse(message("{mode} cannot be played live. Try a step, tables or a list.", { mode: title }));
  const [step, tables] = ["step", "tables"].map((option) => tidyQuery(query).get(option));
  const isOwnLevel = modeIn(query) === live.path.mode && step === undefined;
  const settings = isOwnLevel ? modeNamed(live.game, LIVE_MODE).preset : asking;
  const list = listIn(settings);
  const named = list ? variantOfList(list) : findStep(step?.toLowerCase() ?? "")?.title;
  const subject = isOwnLevel ? ownLevelTitle(live.game) : named;
  return accept({
    game: name,
    settings: withOption(name, settings, "seconds", String(seconds)),
    isOwnLevel,
    title: inEnglish(
      subject ?? (tables ? tablesTitle(tables.replaceAll(",", ", ")) : modeTitle(live.game, title)),
    ),
    seed: setup.value.seed,
  });
}

export function settingsFor({ game, settings, isOwnLevel }: RoundTask, { places, slowness }: Level): unknown {
  const place = places[liveGameNamed(game).path.id] ?? ANY_PLACE;
  return slowedBy(isOwnLevel ? withOption(game, settings, "place", place) : settings, slowness);
}
