import { BehaviorSubject } from "rxjs";

const coarse = matchMedia("(pointer: coarse)");

/** Whether the player uses a touch screen. A laptop or whiteboard counts from the first touch. */
export const touch$ = new BehaviorSubject(coarse.matches);

coarse.addEventListener("change", ({ matches }) => touch$.next(matches));
// On the click, not as the finger lands: the page must not move between the two.
window.addEventListener("click", (event) => {
  if (event instanceof PointerEvent && event.pointerType === "touch" && !touch$.value) touch$.next(true);
});
