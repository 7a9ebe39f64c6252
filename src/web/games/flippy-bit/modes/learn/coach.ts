import { plural, t } from "@lingui/core/macro";
import { allOf } from "../../../../../core/message.ts";
import { BITS, isSet } from "../../../../../games/flippy-bit/rules/byte.ts";
import { GUIDED } from "../../../../../games/flippy-bit/rules/sources.ts";
import { targetsDone } from "../../../../../games/flippy-bit/rules/spawn.ts";
import type { Course, State } from "../../../../../games/flippy-bit/rules/types.ts";
import { translate } from "../../../../ui/language/words.ts";

type Script = readonly (readonly [inHex: string, inDecimal?: string])[];

/** A line for each of the set targets, and one for the first that is not. */
function nibbleScript(): Script {
  return [
    [
      t({
        message: `Each switch is worth the number above it. This invader wants 1: switch on the 1.`,
        comment: "Nib coaches a beginner. Keep the digits 0 to 9",
      }),
    ],
    [
      t({
        message: `This one wants 4, so switch on the 4.`,
        comment: "Nib coaches a beginner. Keep the digits 0 to 9",
      }),
    ],
    [
      t({
        message: `No switch is worth 5, so add two: 4 + 1.`,
        comment: "Nib coaches a beginner. Keep the digits 0 to 9",
      }),
    ],
    [
      t({
        message: `Start with the biggest that fits, then fill up: 4 + 2 + 1.`,
        comment: "Nib coaches a beginner. Keep the digits 0 to 9",
      }),
    ],
    [
      t({
        message: `Hex writes 10 to 15 as the letters A to F. A is 10, so 8 + 2.`,
        comment: "Nib coaches a beginner. Keep the digits 0 to 9",
      }),
      t({ message: `10 is 8 + 2.`, comment: "Nib coaches a beginner. Keep the digits 0 to 9" }),
    ],
    [t({ message: `Now you try on your own.`, comment: "Nib coaches a beginner. Keep the digits 0 to 9" })],
  ];
}

function byteScript(): Script {
  return [
    [
      t({
        message: `Eight bits now: four for each digit. Make 1 on the left and 0 on the right.`,
        comment: "Nib coaches a beginner. Keep the digits 0 to 9",
      }),
      t({
        message: `Eight bits now, each worth twice the next. Switch on the 16.`,
        comment: "Nib coaches a beginner. Keep the digits 0 to 9",
      }),
    ],
    [
      t({
        message: `2 on the left, and 3 = 2 + 1 on the right.`,
        comment: "Nib coaches a beginner. Keep the digits 0 to 9",
      }),
      t({ message: `35 is 32 + 2 + 1.`, comment: "Nib coaches a beginner. Keep the digits 0 to 9" }),
    ],
  ];
}

/** So many targets from the end of a course, the place values begin to fade, and are gone. */
const FADING = { from: 7, to: 3 };

interface Coaching {
  readonly words: string | undefined;
  /** The keys that give a guided answer. They count from the left, so they are not the numbers that `words` names. */
  readonly keys: string | undefined;
  /** The answer is marked on the switches. */
  readonly isGuided: boolean;
  readonly knowsLetters: boolean;
  /** How plainly place values and the row's value show, from 0 to 1. */
  readonly aids: number;
}

export function courseOf({ settings }: State): Pick<Course, "nibbles" | "length"> {
  return settings.kind === "course" ? settings : { nibbles: 0, length: 0 };
}

function keysFor(value: number): string {
  const digits = BITS.filter((bit) => isSet(value, bit)).map((bit) => bit + 1);
  const count = digits.length;
  const keys = translate(allOf(digits));
  return plural(count, { one: `Use key ${keys}.`, other: `Use keys ${keys}.` });
}

export function coachingOf(state: State): Coaching {
  const {
    settings: { topic },
    missed,
  } = state;
  const index = targetsDone(state);
  const { nibbles, length } = courseOf(state);
  const [script, guided, step] =
    index < nibbles ? [nibbleScript(), GUIDED.nibbles, index] : [byteScript(), GUIDED.bytes, index - nibbles];
  const [inHex, inDecimal = inHex] = script[step] ?? [];
  const answer = guided[step];
  const left = length - index;
  // They come back for the target after a miss.
  const aids = missed.at(-1)?.id === index - 1 ? 1 : (left - FADING.to) / (FADING.from + 1 - FADING.to);
  const fading = left === FADING.from ? t`You know the switches now, so their numbers will fade.` : undefined;
  return {
    words: (topic === "decimal" ? inDecimal : inHex) ?? fading,
    knowsLetters: index >= GUIDED.nibbles.findIndex((value) => value > 9),
    keys: answer && keysFor(answer),
    isGuided: answer !== undefined,
    aids: Math.max(0, Math.min(1, aids)),
  };
}
