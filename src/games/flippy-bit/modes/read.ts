import { message } from "../../../core/message.ts";
import { choice } from "../../../core/option.ts";
import type { Settings } from "../rules/types.ts";
import { flippyBitMode } from "./flippy-bit-mode.ts";
import { topicPreset } from "./topic-mode.ts";

const FIRST_READ: Settings = { ...topicPreset("bits", 21_000), typing: "hex" };

export const read = flippyBitMode({
  // For translators: The name of a mode: read the bits and type their number.
  title: message("Read"),
  preset: { ...FIRST_READ, settle: 1000 },
  formerPresets: [FIRST_READ],
  options: { base: choice("typing", ["hex", "decimal"]) },
  fits: ({ typing }) => typing !== undefined,
});
