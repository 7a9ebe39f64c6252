import type { ReactNode } from "react";
import { dailySeed } from "../../core/daily.ts";
import { readSetup } from "../../core/game.ts";
import type { Cabinet } from "../cabinets.ts";
import { DailyStrip } from "../sharing/DailyStrip.tsx";
import { dayOf } from "../storage/calendar.ts";
import { Play } from "./Play.tsx";
import { BadLink } from "./Problem.tsx";

export async function gamePage(cabinet: Cabinet, query: URLSearchParams): Promise<ReactNode> {
  const code = query.get("challenge");
  if (code !== null) return (await import("./challenge-page.tsx")).challengePage(cabinet, code);

  const machine = await cabinet.load();
  const setup = readSetup(machine.game, query);
  if (!setup.ok) return <BadLink cabinet={cabinet} problem={setup.problem} />;
  const isDaily = setup.value.seed === dailySeed(cabinet.name, dayOf(new Date()));
  return <Play machine={machine} setup={setup.value} strip={isDaily ? () => <DailyStrip /> : undefined} />;
}
