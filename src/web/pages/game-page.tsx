import type { ReactNode } from "react";
import { dailySeed } from "../../core/daily.ts";
import { modeIn, readSetup } from "../../core/game.ts";
import type { Cabinet } from "../cabinets.ts";
import { slownessFor } from "../players/comforts.ts";
import { DailyStrip } from "../sharing/DailyStrip.tsx";
import { dayOf } from "../storage/calendar.ts";
import { player$ } from "../storage/profiles.ts";
import { Play } from "./Play.tsx";
import { BadLink } from "./Problem.tsx";

async function modePage(cabinet: Cabinet, query: URLSearchParams): Promise<ReactNode> {
  const modes = await cabinet.loadModes();
  const setup = (await modes.setupAt?.(query)) ?? readSetup(modes.game, query);
  if (!setup.ok) return <BadLink cabinet={cabinet} problem={setup.problem} />;
  return <Play machine={modes.machineFor(setup.value.settings)} setup={setup.value} />;
}

export async function gamePage(cabinet: Cabinet, link: URLSearchParams): Promise<ReactNode> {
  const slowness = slownessFor(player$.value, cabinet.name);
  const code = link.get("challenge");
  if (code !== null) return (await import("./challenge-page.tsx")).challengePage(cabinet, code, slowness);

  // First, so that a link which names a speed has the last word.
  const query = new URLSearchParams([["slow", String(slowness)], ...link]);
  if (modeIn(query) !== "classic") return modePage(cabinet, query);

  const machine = await cabinet.loadClassic();
  const setup = readSetup(machine.game, query);
  if (!setup.ok) return <BadLink cabinet={cabinet} problem={setup.problem} />;
  const isDaily = setup.value.seed === dailySeed(cabinet.name, dayOf(new Date()));
  return <Play machine={machine} setup={setup.value} strip={isDaily ? () => <DailyStrip /> : undefined} />;
}
