import { nth } from "../core/nth.ts";
import type { Machine, Modes } from "./loop/machine.ts";
import type { Seat } from "./loop/session.ts";

/** What the arcade knows of a game before it has loaded it. */
export interface Cabinet {
  /** Its name in URLs and replays. */
  readonly name: string;
  readonly title: string;
  readonly trains: string;
  readonly pitch: string;
  /** A colour token. */
  readonly colour: string;
  readonly loadClassic: () => Promise<Machine<Seat>>;
  readonly loadModes: () => Promise<Modes<Seat>>;
}

/** Outside its own folder a game's types are opaque: its values only ever go back to the machine that made them. */
function opaque<G extends Seat>({ machine }: { readonly machine: Machine<G> }): Machine<Seat> {
  return machine as unknown as Machine<Seat>;
}

function opaqueModes<G extends Seat>({ modes }: { readonly modes: Modes<G> }): Modes<Seat> {
  return modes as unknown as Modes<Seat>;
}

export const CABINETS: readonly Cabinet[] = [
  {
    name: "simon",
    title: "Simon",
    trains: "Memory",
    pitch: "Watch the lights, then play them back.",
    colour: "green",
    loadClassic: () => import("./simon/machine.ts").then(opaque),
    loadModes: () => import("./simon/modes/machines.tsx").then(opaqueModes),
  },
  {
    name: "flippy-bit",
    title: "Flippy Bit",
    trains: "Binary and hex",
    pitch: "Flip bits to zap the hex invaders.",
    colour: "blue",
    loadClassic: () => import("./flippy-bit/machine.ts").then(opaque),
    loadModes: () => import("./flippy-bit/modes/machines.tsx").then(opaqueModes),
  },
  {
    name: "mathmagician",
    title: "MathMagician",
    trains: "Arithmetic",
    pitch: "Solve the sums before they land.",
    colour: "violet",
    loadClassic: () => import("./mathmagician/machine.ts").then(opaque),
    loadModes: () => import("./mathmagician/modes/machines.tsx").then(opaqueModes),
  },
];

/** For a name that has been checked. */
export function cabinetNamed(name: string): Cabinet {
  return nth(
    CABINETS,
    CABINETS.findIndex((cabinet) => cabinet.name === name),
  );
}
