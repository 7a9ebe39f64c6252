import type { Explanation, Line } from "./explanation.ts";

/** In these the answer is one of the numbers that are put in, and otherwise it is the result of the last line. */
const BACKWARDS = ["thinkAdding", "thinkTable", "timesItself"];

/** Lines and pictures work in bare numbers: 240 for `240 min`. */
export function withoutUnit(answer: string): string {
  return answer.replace(/ ?[a-z]+$/, "");
}

/** The way, with a gap wherever it would give the answer. */
export function hintFrom({ lines, answer }: Explanation): Pick<Explanation, "lines"> {
  const bare = withoutUnit(answer);
  function withGap(line: Line, place: number, way: readonly Line[]): Line {
    const words = line.maths?.split(" ") ?? [];
    const isBackwards = BACKWARDS.includes(line.reason);
    const isGap = (word: string, at: number): boolean =>
      word === bare &&
      (isBackwards ? at < words.indexOf("=") : at === words.length - 1 && place === way.length - 1);
    return words.some(isGap)
      ? { ...line, maths: words.map((word, at) => (isGap(word, at) ? "?" : word)).join(" ") }
      : line;
  }
  const way = lines.filter(({ reason }) => reason !== "so").map(withGap);
  const open = way.findIndex(({ maths }) => maths?.includes("?"));
  if (open >= 0) return { lines: way.slice(0, open + 1) };
  // Or the last number on the way would pass for the answer.
  const ending = lines
    .slice(-1)
    .map(withGap)
    .filter(({ maths }) => maths?.endsWith("?") && !maths.startsWith("?"));
  return { lines: [...way, ...ending] };
}
