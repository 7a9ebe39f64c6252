import { useEffect, useRef, type RefObject } from "react";
import { filter, fromEvent, merge, tap } from "rxjs";

function isTabFromEndScreen({ key, shiftKey, target }: KeyboardEvent): boolean {
  const isOnEndScreen =
    target instanceof Element && target.matches('[data-phase="ended"] section[tabindex="-1"]');
  return key === "Tab" && !shiftKey && isOnEndScreen;
}

/** The ref of a name box that stands above a game. */
export function useNameBoxFocus(): RefObject<HTMLInputElement | null> {
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // The end screen takes the focus and comes after the box, so Tab would go round the whole page to reach it.
    const enter$ = fromEvent<KeyboardEvent>(window, "keydown").pipe(
      filter(isTabFromEndScreen),
      tap((event) => {
        event.preventDefault();
        box.current?.focus();
      }),
    );
    // A game's buttons leave the focus where it is, and the game's keys would go on typing into the name.
    const leave$ = fromEvent(window, "pointerdown").pipe(
      filter(({ target }) => !box.current?.form?.contains(target as Node)),
      tap(() => box.current?.blur()),
    );
    const subscription = merge(enter$, leave$).subscribe();
    return () => subscription.unsubscribe();
  }, []);
  return box;
}
