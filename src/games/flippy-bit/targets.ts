import { bitQuestion } from "../../arithmetic/computing/forms/solve.ts";
import type { Question } from "../../arithmetic/questions.ts";
import { binary } from "./rules/byte.ts";
import type { ResolvedSettings, Target } from "./rules/types.ts";

interface AskedOnPath {
  readonly question: Question;
  /** The step that teaches it. */
  readonly step: string;
}

export const OPERATOR_STEPS: Readonly<Record<string, string>> = {
  NOT: "not",
  AND: "and",
  OR: "or",
  XOR: "xor",
  "+": "add-bytes",
  "<<": "shift-left",
  ">>": "shift-right",
};

function logic(text: string): readonly [string, string] {
  const [, step = ""] = Object.entries(OPERATOR_STEPS).find(([sign]) => text.split(" ").includes(sign)) ?? [];
  const written = text
    .replace(/\b[\dA-F]{2}\b/g, "$&₁₆")
    .replace("<<", "shifted left by")
    .replace(">>", "shifted right by");
  return [text.includes("+") ? `${written}, kept to 8 bits` : written, step];
}

function inWords(
  { text, value }: Pick<Target, "text" | "value">,
  { topic, input }: ResolvedSettings,
): readonly [text: string, step: string] {
  if (input !== "bits") {
    const bits = binary(value);
    return input === "hex" ? [`${bits}₂ in hex`, "bits-to-hex"] : [`${bits}₂ in decimal`, "read-byte"];
  }
  switch (topic) {
    case "signed":
      return [`${text} in two’s complement`, "to-signed"];
    case "logic":
      return logic(text);
    case "subnet":
      return text.startsWith("/")
        ? [`The last octet of the ${text} mask`, "prefix-to-mask"]
        : [`The last octet of the network of x.x.x.${text}`, "network-octet"];
    case "hex":
    case undefined:
      return text.length === 1
        ? [`${text}₁₆ in 4 bits`, "hex-digit"]
        : [`${text}₁₆ in 8 bits`, "hex-to-bits"];
    default:
      return [`${value} in 8 bits`, "to-byte"];
  }
}

/** A falling target as the Bits path would ask it, which gives it an explanation. */
export function onPath(target: Pick<Target, "text" | "value">, settings: ResolvedSettings): AskedOnPath {
  const [text, step] = inWords(target, settings);
  return { question: bitQuestion(text), step };
}
