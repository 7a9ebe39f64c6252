/** A table: a row for each thing measured. */
export type Figures = Record<string, Record<string, number | string>>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
