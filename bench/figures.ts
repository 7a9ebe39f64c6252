/** A table: a row for each thing measured. */
export type Figures = Record<string, Record<string, number | string>>;

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
