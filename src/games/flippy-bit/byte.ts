/** The bits' positions, from the high bit on the left. */
export const BITS = [0, 1, 2, 3, 4, 5, 6, 7] as const;

export function weight(bit: number): number {
  return 0x80 >> bit;
}

export function isSet(byte: number, bit: number): boolean {
  return (byte & weight(bit)) !== 0;
}

export function hex(byte: number): string {
  return byte.toString(16).toUpperCase().padStart(2, "0");
}
