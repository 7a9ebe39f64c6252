// A path is small steps in teaching order, each of which one mode of a game can play.

import type { Message } from "./message.ts";
import { nth } from "./nth.ts";

export interface PathStep {
  /** As addresses and stored runs give it, so it never changes. No two paths share one. */
  readonly id: string;
  readonly title: Message;
  /** One of its own questions, which its lesson works through, or else just a sign. */
  readonly example: string;
  /** What stands for it on the map, if its example is too long. */
  readonly sign?: string;
  /** Earlier steps, the one that it leans on most first. */
  readonly buildsOn: readonly string[];
  /** In England's national curriculum, whose key stage 3 is not divided into years. */
  readonly year?: number | "KS3";
  /** What it serves: the nearest Common Core standard, or sections of exam specifications. */
  readonly standard?: string;
  /** The learner model's facts that it teaches, so that knowing them from other play counts. */
  readonly facts?: readonly string[];
}

export interface World<Step extends PathStep = PathStep> {
  readonly id: string;
  readonly title: Message;
  readonly topic: Message;
  readonly steps: readonly Step[];
}

export interface Path<Step extends PathStep = PathStep> {
  /** As in `#/path/numbers`. */
  readonly id: string;
  readonly title: Message;
  /** It has a mode called `guardian`, which takes the option `world`. */
  readonly game: string;
  /** The mode that plays a step, given the option `step`. With `hasLessons` it takes `help` too. */
  readonly mode: string;
  readonly hasLessons: boolean;
  /** The mode that finds where to begin. Without one, everyone begins at the first step. */
  readonly placementMode?: string;
  readonly worlds: readonly World<Step>[];
}

export interface PlayedStep {
  readonly step: string;
  readonly kind: "played";
  readonly stars: number;
  readonly isStruggle: boolean;
}

/** What a run shows about one step. */
export type StepResult =
  | PlayedStep
  /** Another mode showed that it is known. */
  | { readonly step: string; readonly kind: "shown" }
  /** A test asked about it. */
  | { readonly step: string; readonly kind: "tested"; readonly isMissed: boolean }
  /** It is the first that is not known yet. */
  | { readonly step: string; readonly kind: "placed" };

export const MOST_STARS = 3;
/** So many misses end a step's game, and the step before is the place to be. */
export const STRUGGLE = 5;

/** Each question that was not right the first time costs one. Time has no part in it. */
export function starsFor(misses: number): number {
  return Math.max(0, MOST_STARS - misses);
}

export function stepsOf<Step extends PathStep>({ worlds }: Pick<Path<Step>, "worlds">): readonly Step[] {
  return worlds.flatMap(({ steps }) => steps);
}

export function stepAddress({ game, mode }: Path, { id }: PathStep): string {
  return `#/${game}?mode=${mode}&step=${id}`;
}

/** A worked example, and then a few questions with help. */
export function lessonAddress(path: Path, step: PathStep): string {
  return stepAddress(path, step) + (path.hasLessons ? "&help=on" : "");
}

export function guardianAddress({ game }: Path, { id }: World): string {
  return `#/${game}?mode=guardian&world=${id}`;
}

export function placementAddress({ game, placementMode }: Path): string | undefined {
  return placementMode && `#/${game}?mode=${placementMode}`;
}

/** Where a newcomer begins. */
export function startAddress(path: Path): string {
  return placementAddress(path) ?? lessonAddress(path, nth(stepsOf(path), 0));
}

export function mapAddress({ id }: Path): string {
  return `#/path/${id}`;
}

/** It leads on to whatever is next when it is opened. */
export function continueAddress(path: Path): string {
  return `${mapAddress(path)}?go=next`;
}
