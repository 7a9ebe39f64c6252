import { stepsOf, type Path, type PathStep } from "../core/path.ts";
import { numbersPath } from "./mathmagician/numbers-path.ts";

export const PATHS: readonly Path[] = [numbersPath];

export function findStep(id: string): PathStep | undefined {
  return PATHS.flatMap((path) => stepsOf(path)).find((step) => step.id === id);
}
