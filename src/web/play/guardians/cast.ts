import { BITS_CAST } from "./bits-cast.ts";
import type { Cast, Guardian } from "./guardian.ts";
import { MEMORY_CAST } from "./memory-cast.ts";
import { NUMBERS_CAST } from "./numbers-cast.ts";

const CAST: Cast = { ...NUMBERS_CAST, ...BITS_CAST, ...MEMORY_CAST };

export function guardianOf(world: string): Guardian | undefined {
  return CAST[world]?.();
}
