// What all guardians share, however they are fought.
import type { Evidence } from "./attempt.ts";
import type { World } from "./path.ts";

export const HEARTS = 5;

/** A guardian's record stands among those of the steps, under this id. */
export function guardianId({ id }: Pick<World, "id">): string {
  return `guardian-${id}`;
}

export function isGuardianId(id: string): boolean {
  return id.startsWith(guardianId({ id: "" }));
}

/** A win is a pass, and a loss only says that it was met. `hasWon` is undefined for a fight that was left. */
export function fightEvidence(
  world: World | undefined,
  hasWon: boolean | undefined,
): Pick<Evidence, "steps" | "tried"> {
  if (!world) return {};
  const step = guardianId(world);
  return hasWon === undefined
    ? { tried: step }
    : { steps: [{ step, kind: "played", stars: Number(hasWon), isStruggle: false }] };
}
