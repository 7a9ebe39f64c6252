import { message } from "../../../core/message.ts";
import { choice } from "../../../core/option.ts";
import { flippyBitMode } from "./flippy-bit-mode.ts";
import { topicPreset } from "./topic-mode.ts";

export const learn = flippyBitMode({
  // For translators: The name of a mode that teaches binary.
  title: message("Learn"),
  preset: {
    ...topicPreset("hex", 30_000),
    ramp: { firstGap: 600_000, shrink: 0, shortestGap: 600_000, step: 0 },
    course: { nibbles: 12, length: 24, explaining: 30_000 },
  },
  options: { base: choice("topic", ["hex", "decimal"]) },
  fits: ({ course, typing }) => course !== undefined && !typing,
  highestScore: ({ course }) => course?.length,
});
