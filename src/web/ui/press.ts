import type { DOMAttributes } from "react";

/** A click this soon after a pointer lifts is that pointer's. */
const CLICK_DELAY = 500;

/** When a pointer that has already acted was last on each control. */
const pressedAt = new WeakMap<Element, number>();

/** Acts as a finger or mouse button goes down, and on the clicks that keyboards and screen readers send. */
export function onPress(act: () => void): DOMAttributes<HTMLElement> {
  return {
    onPointerDown: ({ button, currentTarget, timeStamp }) => {
      if (button !== 0) return;
      pressedAt.set(currentTarget, timeStamp);
      act();
    },
    onPointerUp: ({ currentTarget, timeStamp }) => pressedAt.set(currentTarget, timeStamp),
    onClick: ({ currentTarget, timeStamp }) => {
      if (timeStamp - (pressedAt.get(currentTarget) ?? -Infinity) > CLICK_DELAY) act();
      pressedAt.delete(currentTarget);
    },
  };
}
