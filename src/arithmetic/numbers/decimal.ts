import type { Exact } from "./exact.ts";

/** More than this is no easier to read than the fraction. */
const MOST_PLACES = 12;

/** With a decimal point, if it ends soon enough. */
export function showDecimal({ top, bottom }: Exact): string | undefined {
  for (let places = 0, scale = 1n; places <= MOST_PLACES; places++, scale *= 10n) {
    if (scale % bottom !== 0n) continue;
    const digits = String(((top < 0n ? -top : top) * scale) / bottom).padStart(places + 1, "0");
    return (top < 0n ? "−" : "") + (places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits);
  }
  return undefined;
}
