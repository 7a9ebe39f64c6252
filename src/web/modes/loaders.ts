import type { Modes } from "../loop/machine.ts";
import type { Seat } from "../loop/session.ts";

const LOADERS: Readonly<Record<string, () => Promise<{ readonly modes: unknown }>>> = {
  simon: () => import("../simon/modes/machines.tsx"),
  "flippy-bit": () => import("../flippy-bit/modes/machines.tsx"),
  mathmagician: () => import("../mathmagician/modes/machines.tsx"),
};

/** For a name that has been checked. The game's types are opaque, as its Classic's are. */
export async function loadModes(game: string): Promise<Modes<Seat>> {
  return (await LOADERS[game]?.())?.modes as Modes<Seat>;
}
