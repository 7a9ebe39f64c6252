import { defineMode, USUALLY_GUESSED, type Mode, type ModeDefinition } from "../../../core/mode.ts";
import { choice } from "../../../core/option.ts";
import { resolve } from "../rules/settings.ts";
import type { FlippyBit, Settings } from "../rules/types.ts";
import { nibbleEvidence } from "./evidence.ts";

export const CHECK_OPTION = choice<Settings, "check">("check", ["always", "line", "enter"]);

/** Where each flip counts, half of all random ones are toward the answer. */
function guessable({ check, typing, deck }: Settings): number {
  return check === "enter" || typing || deck ? USUALLY_GUESSED : 0.5;
}

/** What all of Flippy Bit's modes answer alike. */
export function flippyBitMode(definition: ModeDefinition<FlippyBit>): Mode<FlippyBit> {
  return defineMode<FlippyBit>({ evidence: nibbleEvidence, guessable, countsFlips: true, ...definition });
}

/** Whether settings are played as Classic is, with this topic on the targets. */
export function isEndlessIn(topic: string | undefined, stored: Settings): boolean {
  const settings = resolve(stored);
  return settings.kind === "endless" && settings.input === "bits" && settings.topic === topic;
}
