// Finding choices where no heading names them.
import { ANSWER_LIMITS } from "../../../arithmetic/question-list.ts";
import type { Row } from "../../encodings/table.ts";
import { columnsOf, countsUp, isMostly, repeats } from "../../tables/columns.ts";
import { choicesIn, choicesInCell, waysThatFit } from "./answer-keys.ts";

export interface Choices {
  readonly answer: number;
  readonly choices: readonly number[];
  readonly isCertain: boolean;
}

/** The share of the rows that a column must explain to be their key. The others are then problems. */
export const ENOUGH = 0.75;

/** Neighbours stay together. */
function runsOf(places: readonly number[]): readonly (readonly number[])[] {
  const starts = places.filter((at) => !places.includes(at - 1));
  return starts.map((start) =>
    places.filter((at, index) => at - start === index - places.indexOf(start) && at >= start),
  );
}

/** A question's number, its time limit or its topic. True and False repeat too, but side by side. */
function isBeside(cells: readonly string[]): boolean {
  if (cells.length > 3 && countsUp(cells) && Number(cells.at(-1)) - Number(cells[0]) === cells.length - 1)
    return true;
  if (cells.every((cell) => /^(?:true|false|yes|no|\d)$/i.test(cell))) return false;
  return cells.length > 2
    ? repeats(cells)
    : new Set(cells).size < cells.length && /^\d0$/.test(cells[0] ?? "");
}

/** Columns side by side, or one with several values in each cell, and one of `keys` that names one of them in nearly every row. */
export function choicesAmong(
  open: readonly number[],
  question: number,
  keys: readonly number[],
  rows: readonly Row[],
): Choices | undefined {
  const cells = columnsOf(rows);
  const column = (at: number): readonly string[] => cells[at] ?? [];
  const isCounter = (at: number): boolean =>
    (at === 0 || column(at).length > 3) && column(at).every((cell, index) => parseInt(cell) === index + 1);
  const usable = open.filter((at) => column(at).length > 0 && !isCounter(at) && !isBeside(column(at)));
  const isPacked = (at: number): boolean =>
    isMostly(column(at), (cell) => /[|;[]|,.*,/.test(cell) && choicesInCell(cell).length > 1);

  const found = keys
    .filter((at) => !isCounter(at))
    .flatMap((answer) => {
      const others = usable.filter((at) => at !== answer);
      const groups = [
        ...others.filter(isPacked).map((at) => [at]),
        ...runsOf(others).filter(({ length }) => length > 1 && length <= ANSWER_LIMITS.choices + 2),
      ];
      return groups.flatMap((choices) => {
        const sets = rows.map((row) => choicesIn(row.cells, choices).filter(Boolean));
        if (!isMostly(sets, (set) => set.length > 1 && new Set(set).size === set.length)) return [];
        const { ways, share } = waysThatFit(rows, { question, answer, choices });
        const isCounted = ways.every((way) => way === "position" || way === "index");
        const isCertain = !isCounted || choices.length === 1 || isMostly(sets, (set) => set.length > 2);
        return share >= ENOUGH ? [{ answer, choices, isCertain, isCounted, share }] : [];
      });
    });
  // A letter or a repeated value is seldom chance, while any small number names some position.
  const [best, ...others] = found
    .reverse()
    .sort(
      (a, b) =>
        Number(a.isCounted) - Number(b.isCounted) || b.share - a.share || b.choices.length - a.choices.length,
    );
  const hasRival =
    best?.isCounted === true &&
    others.some(
      ({ share, answer }) => share === best.share && answer !== best.answer && !best.choices.includes(answer),
    );
  return best && { ...best, isCertain: best.isCertain && !hasRival };
}
