import type { RoundView } from "../../../../api/live/replies.ts";
import { ownLevelTitle, tablesTitle } from "../../../../api/live/round-title.ts";
import { inEnglish } from "../../../../core/message.ts";
import { stepsOf } from "../../../../core/path.ts";
import { liveFlippyBit } from "../../../../games/flippy-bit/live-game.ts";
import { liveMathMagician } from "../../../../games/mathmagician/live-game.ts";

/** What a live game asks, as its form has it. */
export interface Subject {
  readonly kind: "own" | "step" | "tables" | "list" | "bits";
  /** In Flippy Bit, an empty one is each player's own level. */
  readonly step?: string;
  readonly tables?: readonly string[];
}

/** A room tells its subject only by its title. Any title that the arcade does not make is a list's. */
export function subjectOf({ game, title }: Pick<RoundView, "game" | "title">): Subject {
  const live = game === liveFlippyBit.game.name ? liveFlippyBit : liveMathMagician;
  const step = stepsOf(live.path).find((one) => inEnglish(one.title) === title)?.id;
  if (live === liveFlippyBit) return { kind: "bits", step: step ?? "" };
  if (step) return { kind: "step", step };
  if (title === inEnglish(ownLevelTitle(liveMathMagician.game))) return { kind: "own" };
  const tables = title.match(/\d+/g) ?? [];
  return title === inEnglish(tablesTitle(tables.join(", "))) ? { kind: "tables", tables } : { kind: "list" };
}
