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
