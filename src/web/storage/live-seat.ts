// What a device remembers of live games.
import * as v from "valibot";
import { todaySchema } from "../../core/replay-schema.ts";
import { newId } from "./id.ts";
import { remembered } from "./remembered.ts";

function noSeat(): { key: string; code: string; room: string; at: number } {
  return { key: newId(), code: "", room: "", at: 0 };
}

/** The latest room that it joined, and when, so that a reload needs no second tap. */
export const seat$ = remembered(
  "live-seat",
  v.object({ key: v.string(), code: v.string(), room: v.string(), at: v.number() }),
  noSeat(),
);

const unsentSchema = v.object({
  room: v.string(),
  profile: v.string(),
  today: todaySchema,
  /** How many moves the server has. */
  from: v.number(),
  moves: v.array(v.tuple([v.number(), v.unknown()])),
});
export type Unsent = v.InferOutput<typeof unsentSchema>;

/** By the id of each round that was played here, and whose replay has not been kept yet. */
export const unsent$ = remembered("live-moves", v.record(v.string(), unsentSchema), {});

export function forgetSeat(): void {
  seat$.next(noSeat());
}

export function forgetLiveMoves(profile: string): void {
  unsent$.next(
    Object.fromEntries(Object.entries(unsent$.value).filter(([, run]) => run.profile !== profile)),
  );
}
