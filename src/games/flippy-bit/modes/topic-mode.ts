import type { Message } from "../../../core/message.ts";
import type { Mode } from "../../../core/mode.ts";
import type { Millis } from "../../../core/rules.ts";
import type { FlippyBit, Settings } from "../rules/types.ts";
import { CHECK_OPTION, flippyBitMode, isEndlessIn } from "./flippy-bit-mode.ts";

/** Two of the shortest gaps are a third of the fall, which keeps targets in one column apart. */
export function topicPreset(topic: string, fall: Millis): Settings {
  return {
    check: "always",
    topic,
    fall,
    shortestSpawnGap: fall / 6,
    longestSpawnGap: fall / 3,
    eager: true,
    ramp: { firstGap: 20_000, shrink: 1000, shortestGap: 4000, step: 8 },
  };
}

/** Classic's way to play, with other questions and more time for each. */
export function topicMode(title: Message, topic: string, fall: Millis): Mode<FlippyBit> {
  return flippyBitMode({
    title,
    preset: topicPreset(topic, fall),
    options: { check: CHECK_OPTION },
    fits: (settings) => isEndlessIn(topic, settings),
  });
}
