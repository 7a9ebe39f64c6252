import type { ComponentProps, ReactNode } from "react";
import type { Game } from "../../core/game.ts";
import type { GameTypes } from "../../core/rules.ts";
import { modeIn, readSetup, type Setup } from "../../core/setup.ts";
import { findScreen } from "../games/screens.ts";
import { Play } from "../play/Play.tsx";
import { BadLink } from "./BadLink.tsx";

type Extras = Pick<ComponentProps<typeof Play>, "strip" | "assignment" | "stopsAtAim">;

/** What a page adds to a game, once it is known what will be played. */
type ExtrasFor = (game: Game<GameTypes>, setup: Setup<GameTypes>) => Extras;

/** Plays what a query asks for. Its options change the mode's preset, or else the settings given as `base`. */
export async function playPage(
  name: string,
  query: URLSearchParams,
  extrasFor: ExtrasFor,
  base?: unknown,
): Promise<ReactNode> {
  const mode = modeIn(query);
  const gameScreen =
    (await findScreen(name, mode)) ??
    (await (await import("../games/whole-game-screen.ts")).wholeGameScreen(name, mode));
  const { game } = gameScreen;
  const setup = gameScreen.setupFrom ? await gameScreen.setupFrom(query, base) : readSetup(game, query, base);
  if (!setup.ok) return <BadLink game={game} problem={setup.problem} />;
  return <Play gameScreen={gameScreen} setup={setup.value} {...extrasFor(game, setup.value)} />;
}
