import { tidyCode } from "../../../api/requests.ts";
import { USUAL_GOAL, type Replay } from "../../../core/replay.ts";
import { dayOf } from "../../storage/calendar.ts";
import { api, ask, asPupil, type Reply } from "../../storage/class/client.ts";
import { seat$ } from "../../storage/live-seat.ts";
import { impatiently } from "../../storage/class/live/watching.ts";
import { signedInPupil$ } from "../../storage/class/signed-in-pupil.ts";
import { selectPupil } from "../../storage/class/signing.ts";
import { player$ } from "../../storage/profiles.ts";

export function wasIn(code: string): boolean {
  return code !== "" && seat$.value.code === tidyCode(code);
}

export function today(): NonNullable<Replay["today"]> {
  const now = new Date();
  return { day: dayOf(now), goal: player$.value.goal ?? USUAL_GOAL, behindUtc: now.getTimezoneOffset() };
}

/** Gives the room's id. */
export async function join(
  code: string,
  given: string | undefined,
): Promise<Reply<{ readonly room: string }>> {
  const pupil = signedInPupil$.value;
  if (pupil) await selectPupil(pupil);
  // This stores the key, the first time.
  seat$.next(seat$.value);
  const { key } = seat$.value;
  const json = { code, key, room: wasIn(code) ? seat$.value.room : given, today: today() };
  const reply = await ask(api.seats.$post({ json }, { ...impatiently(), ...(pupil && asPupil(pupil.id)) }));
  if (!reply.ok) return reply;
  seat$.next({ key, code: tidyCode(code), room: reply.value.room, at: Date.now() });
  history.replaceState(null, "", `#/join?code=${tidyCode(code)}`);
  return reply;
}
