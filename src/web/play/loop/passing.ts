import { play, whenActive } from "./actions.ts";
import { playTime } from "./clock.ts";
import type { Action, UiTypes } from "./session.ts";

/** A second press this soon is part of a double tap: nobody has read the next question yet. */
const DOUBLE_TAP = 400;

export function passOnce<G extends UiTypes>(pass: G["move"]): Action<G> {
  return whenActive((session, moment) => {
    const [at = 0, last] = session.run?.moves.at(-1) ?? [];
    const isRepeat = last === pass && playTime(session.clock, moment.now) - at < DOUBLE_TAP;
    return isRepeat ? session : play<G>(pass)(session, moment);
  });
}
