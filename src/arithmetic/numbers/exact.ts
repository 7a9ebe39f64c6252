/** A rational number in lowest terms, with a positive bottom. */
export interface Exact {
  readonly top: bigint;
  readonly bottom: bigint;
}

function greatestDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestDivisor(b, a % b);
}

/** `bottom` must be positive. */
export function exact(top: bigint, bottom = 1n): Exact {
  const divisor = greatestDivisor(top < 0n ? -top : top, bottom);
  return { top: top / divisor, bottom: bottom / divisor };
}

export function equal(a: Exact, b: Exact): boolean {
  return a.top === b.top && a.bottom === b.bottom;
}

export function showExact({ top, bottom }: Exact): string {
  const whole = String(top).replace("-", "−");
  return bottom === 1n ? whole : `${whole}/${String(bottom)}`;
}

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
