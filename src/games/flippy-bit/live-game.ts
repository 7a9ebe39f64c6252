import { toListed } from "../../arithmetic/listed.ts";
import { topicsAmong } from "../../arithmetic/syllabus/topics.ts";
import type { LiveGame } from "../../core/live-game.ts";
import { bitsPath } from "./bits-path.ts";
import { flippyBit } from "./game.ts";
import { liveOn } from "./modes/live.ts";
import type { FlippyBit, Settings } from "./rules/types.ts";
import { OPERATOR_STEPS } from "./targets.ts";

/** The steps that ask what each topic of falling invaders does. */
const STEPS: Readonly<Record<string, readonly string[]>> = {
  hex: ["hex-to-bits"],
  decimal: ["to-byte"],
  signed: ["to-signed"],
  subnet: ["prefix-to-mask", "network-octet"],
  logic: Object.values(OPERATOR_STEPS),
};

function stepsAskedBy({ quiz, typing, topic = "hex" }: Settings): readonly string[] | undefined {
  if (quiz) return quiz.way === "placement" ? undefined : quiz.topics.flat();
  return typing ? [typing === "hex" ? "bits-to-hex" : "read-byte"] : STEPS[topic];
}

export const liveFlippyBit: LiveGame<FlippyBit> = {
  game: flippyBit,
  path: bitsPath,
  asking({ settings }) {
    const steps = stepsAskedBy(settings);
    return steps && liveOn(topicsAmong(steps));
  },
  answeredBetween(before, after) {
    const item = before.quiz?.items[before.quiz.place];
    if (item && after.isCorrecting && !before.isCorrecting)
      return { kind: "missed", question: toListed(item.question) };
    if (after.quiz?.place === before.quiz?.place) return undefined;
    return { kind: before.isCorrecting ? "corrected" : "right" };
  },
};
