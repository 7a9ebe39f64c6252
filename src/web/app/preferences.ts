import { fromEvent, merge } from "rxjs";
import { pageOwner$, player$ } from "../storage/profiles.ts";
import { nibColour } from "../ui/nib-colour.ts";
import { outfit$, pictureOf } from "../ui/outfit.ts";

/** Tells the style sheets the player's colour and outfit, and whether they or their system want less motion. */
export function applyPreferences(): void {
  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  const { documentElement: root } = document;
  merge(player$, pageOwner$, fromEvent(reduced, "change")).subscribe(() => {
    const owner = pageOwner$.value;
    const player = owner && owner.id !== player$.value.id ? owner : player$.value;
    root.style.setProperty("--nib", nibColour(player));
    root.toggleAttribute("data-calm", reduced.matches || player.calm === true);
    const { plain = false, wardrobe } = player;
    root.toggleAttribute("data-plain", plain);
    const worn = Object.entries((!plain && wardrobe?.worn) || {}).filter(([, [item]]) => item);
    outfit$.next(Object.fromEntries(worn.map(([kind, [item]]) => [kind, item])));
    for (const kind of ["beam", "finish"] as const) {
      const item = outfit$.value[kind];
      root.toggleAttribute(`data-${kind}`, !!item);
      root.style.setProperty(`--${kind}`, item ? `url("${pictureOf(item)}")` : "");
    }
    // Early, so that the very tap that opens a game can unlock the voice.
    if (player.readAloud) import("../audio/voice.ts").catch(() => undefined);
  });
}
