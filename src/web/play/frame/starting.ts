// An animation that is left to find its own start keeps the main thread drawing until the compositor has told it.

export function startAtOnce(animation: Animation): void {
  if (animation.playState === "running") animation.startTime ??= document.timeline.currentTime;
}

let frame = 0;

/** Asking for them works out the page's styles, so it waits for the frame that does that anyway. */
export function startEffectsAtOnce(): void {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => document.getAnimations().forEach(startAtOnce));
}
