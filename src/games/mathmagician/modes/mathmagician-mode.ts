import {
  defineMode,
  endedWithScore,
  type Mode,
  type ModeDefinition,
  type RecordedRun,
} from "../../../core/mode.ts";
import { resolve } from "../rules/settings.ts";
import type { MathMagician, Settings, WayToPlay } from "../rules/types.ts";
import { arithmeticEvidence } from "./evidence.ts";

export function kindOf(settings: Settings): WayToPlay["kind"] {
  return resolve(settings).kind;
}

export function hasCountedLevel({ levels }: Settings): boolean {
  return levels.some((level) => "count" in level);
}

/** End Game finishes a run without playing it out. */
function isPlayedOut(run: RecordedRun<MathMagician>): boolean {
  const [, lastMove] = run.moves.at(-1) ?? [];
  return endedWithScore(run) && lastMove?.kind !== "end";
}

/** What all of MathMagician's modes answer alike. */
export function mathMagicianMode(definition: ModeDefinition<MathMagician>): Mode<MathMagician> {
  return defineMode<MathMagician>({
    pointsForAnswer: definition.preset.points,
    isPlayedOut,
    evidence: arithmeticEvidence,
    ...definition,
  });
}
