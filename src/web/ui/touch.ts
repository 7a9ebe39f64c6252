import { BehaviorSubject } from "rxjs";

const coarse = matchMedia("(pointer: coarse)");

/** Whether the player uses a touch screen. A laptop or whiteboard counts from the first touch. */
export const touch$ = new BehaviorSubject(coarse.matches);

coarse.addEventListener("change", ({ matches }) => touch$.next(matches));
// On the click, so that the page does not move under the finger. Safari's clicks do not say that they were taps.
let isTap = false;
window.addEventListener("pointerdown", ({ pointerType }) => (isTap = pointerType === "touch"));
window.addEventListener("click", () => isTap && !touch$.value && touch$.next(true));
