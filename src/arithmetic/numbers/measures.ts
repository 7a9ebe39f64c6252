// How the arcade's own questions write money and times.

/** How many of the second unit make one of the first. */
export const CONVERSIONS = [
  ["cm", "mm", 10],
  ["m", "cm", 100],
  ["km", "m", 1000],
  ["kg", "g", 1000],
  ["l", "ml", 1000],
  ["h", "min", 60],
  ["min", "s", 60],
] as const;

export function showPounds(pence: number): string {
  return `£${(pence / 100).toFixed(pence % 100 === 0 ? 0 : 2)}`;
}

/** Minutes since midnight, as `3:05`. */
export function showClock(minutes: number): string {
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
}
