import { BITS } from "../../games/flippy-bit/byte.ts";
import type { FlippyBit } from "../../games/flippy-bit/types.ts";
import { play, start, whenActive } from "../loop/actions.ts";
import type { Action } from "../loop/session.ts";

/** The cursor is no move: it only says which bit Space will flip. */
export interface FlippySeat extends FlippyBit {
  readonly panel: { readonly cursor: number };
}

export const FIRST_BIT: FlippySeat["panel"] = { cursor: 0 };

export const restart: Action<FlippySeat> = (session, moment) => ({
  ...start(session, moment),
  panel: FIRST_BIT,
});

export function pointAt(cursor: number): Action<FlippySeat> {
  return whenActive((session) =>
    session.panel.cursor === cursor ? session : { ...session, panel: { cursor } },
  );
}

export function moveCursor(by: -1 | 1): Action<FlippySeat> {
  return (session, moment) =>
    pointAt((session.panel.cursor + by + BITS.length) % BITS.length)(session, moment);
}

export function flip(bit: number): Action<FlippySeat> {
  return whenActive(play<FlippySeat>({ kind: "flip", bit }));
}

export const flipAtCursor: Action<FlippySeat> = (session, moment) =>
  flip(session.panel.cursor)(session, moment);

export const clear = whenActive(play<FlippySeat>({ kind: "clear" }));
