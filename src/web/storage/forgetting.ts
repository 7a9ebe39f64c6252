// What a device holds of a player outside its database. docs/operations.md lists every key.
import { forgetChoices } from "./chosen-options.ts";
import { forgetLiveMoves } from "./live-seat.ts";
import { setHandInName } from "./hand-in-names.ts";
import { removeSpare, spares, unsaved } from "./saving.ts";

/** Their spare copies go too, or the next `saveLeftovers` would bring them back. */
export function forgetOutsideDatabase(profile: string): void {
  for (const run of [...unsaved.values(), ...spares()])
    if (run.profile === profile) {
      unsaved.delete(run.id);
      removeSpare(run.id);
    }
  setHandInName(profile, undefined);
  forgetChoices(profile);
  forgetLiveMoves(profile);
}
