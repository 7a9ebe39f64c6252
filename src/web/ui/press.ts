import type { DOMAttributes } from "react";

/** Controls that have acted on a pointer, and so must not act again on the click that follows it. */
const awaitingClick = new WeakSet<Element>();

/** Acts as a finger or mouse button goes down, and on the clicks that keyboards and screen readers send. */
export function onPress(act: () => void): DOMAttributes<HTMLElement> {
  return {
    onPointerDown: ({ button, currentTarget }) => {
      if (button !== 0) return;
      awaitingClick.add(currentTarget);
      act();
    },
    onKeyDown: ({ currentTarget }) => awaitingClick.delete(currentTarget),
    onClick: ({ currentTarget }) => {
      if (!awaitingClick.delete(currentTarget)) act();
    },
  };
}
