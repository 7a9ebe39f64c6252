// A path is small steps in teaching order, each of which one mode of a game can play.

export interface PathStep {
  /** As addresses and stored runs give it, so it never changes. No two paths share one. */
  readonly id: string;
  readonly title: string;
  /** One of its own questions, which its lesson works through. */
  readonly example: string;
  /** What stands for it on the map, if its example is too long. */
  readonly sign?: string;
  /** Earlier steps, the one that it leans on most first. */
  readonly buildsOn: readonly string[];
  /** In England's national curriculum, whose key stage 3 is not divided into years. */
  readonly year?: number | "KS3";
  /** The nearest Common Core standard. */
  readonly standard?: string;
  /** The learner model's facts that it teaches, so that knowing them from other play counts. */
  readonly facts?: readonly string[];
}

export interface World<Step extends PathStep = PathStep> {
  readonly id: string;
  readonly title: string;
  readonly topic: string;
  readonly steps: readonly Step[];
}

export interface Path<Step extends PathStep = PathStep> {
  /** As in `#/path/numbers`. */
  readonly id: string;
  readonly title: string;
  readonly game: string;
  /** The mode that plays a step, given the options `step` and `help`, and the one that finds where to begin. */
  readonly mode: string;
  readonly placementMode: string;
  readonly worlds: readonly World<Step>[];
}

/** What a run shows about one step. */
export type StepResult = { readonly step: string } & (
  | { readonly kind: "played"; readonly stars: number; readonly isStruggle: boolean }
  /** Another mode showed that it is known. */
  | { readonly kind: "shown" }
  /** It is the first that is not known yet. */
  | { readonly kind: "placed" }
);

export function stepsOf<Step extends PathStep>({ worlds }: Pick<Path<Step>, "worlds">): readonly Step[] {
  return worlds.flatMap(({ steps }) => steps);
}

export function stepAddress({ game, mode }: Path, { id }: PathStep): string {
  return `#/${game}?mode=${mode}&step=${id}`;
}

/** A worked example, and then a few questions with help. */
export function lessonAddress(path: Path, step: PathStep): string {
  return `${stepAddress(path, step)}&help=on`;
}

export function placementAddress({ game, placementMode }: Path): string {
  return `#/${game}?mode=${placementMode}`;
}

export function mapAddress({ id }: Path): string {
  return `#/path/${id}`;
}

/** It leads on to whatever is next when it is opened. */
export function continueAddress(path: Path): string {
  return `${mapAddress(path)}?go=next`;
}
