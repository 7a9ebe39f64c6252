import type { NewRound } from "../../../../api/live/requests.ts";
import { tidyQuery } from "../../../../core/setup.ts";
import { liveFlippyBit } from "../../../../games/flippy-bit/live-game.ts";
import { TABLES } from "../../../ui/times-tables.ts";

/** What a live game asks, as its form has it. */
export interface Subject {
  readonly kind: "own" | "step" | "tables" | "list" | "bits";
  /** In Flippy Bit, an empty one is each player's own level. */
  readonly step?: string;
  readonly tables?: readonly string[];
}

export function subjectOf({ game, options }: Pick<NewRound, "game" | "options">): Subject {
  const query = tidyQuery(new URLSearchParams(options));
  const [step, tables] = [query.get("step")?.toLowerCase(), query.get("tables")?.split(",")];
  if (game === liveFlippyBit.game.name) return { kind: "bits", step: step ?? "" };
  if (step) return { kind: "step", step };
  if (tables) return { kind: "tables", tables: TABLES.filter((table) => tables.includes(table)) };
  return { kind: query.has("list") ? "list" : "own" };
}
