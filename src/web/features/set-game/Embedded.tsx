import { useLayoutEffect, type ReactNode } from "react";
import { fromEvent } from "rxjs";
import "./Embedded.css";

/** Makes the page fit to stand in another site's frame. */
export function Embedded(): ReactNode {
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-embedded", true);
    // A game's buttons keep the focus where it is, which would be outside the frame.
    const presses = fromEvent(window, "pointerdown", { capture: true }).subscribe(() => window.focus());
    return () => {
      presses.unsubscribe();
      document.documentElement.toggleAttribute("data-embedded", false);
    };
  }, []);
  return null;
}
