import { defineMode, USUALLY_GUESSED, type Mode, type ModeDefinition } from "../../../core/mode.ts";
import { choice } from "../../../core/option.ts";
import { resolve } from "../rules/settings.ts";
import type { FlippyBit, Settings } from "../rules/types.ts";
import { nibbleEvidence } from "./evidence.ts";

export const CHECK_OPTION = choice<Settings, "check">("check", ["always", "line", "enter"]);

function countsFlips({ check, typing, deck }: Settings): boolean {
  return !(check === "enter" || typing || deck);
}

/** Where each flip counts, half of all random ones are toward the answer. */
function guessable(settings: Settings): number {
  return countsFlips(settings) ? 0.5 : USUALLY_GUESSED;
}

/** What all of Flippy Bit's modes answer alike. */
export function flippyBitMode(definition: ModeDefinition<FlippyBit>): Mode<FlippyBit> {
  return defineMode<FlippyBit>({ evidence: nibbleEvidence, guessable, countsFlips, ...definition });
}

/** Whether settings are played as Classic is, with this topic on the targets. */
export function isEndlessIn(topic: string | undefined, stored: Settings): boolean {
  const settings = resolve(stored);
  return settings.kind === "endless" && settings.input === "bits" && settings.topic === topic;
}
