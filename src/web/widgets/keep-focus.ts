import { fromEvent } from "rxjs";

function sectionsAround(element: Element): readonly Element[] {
  const section = element.parentElement?.closest("section, dialog");
  return section ? [section, ...sectionsAround(section)] : [];
}

/**
 * The ref of a page. When a control goes while it has the focus, as Remove does with its row, the nearest heading that
 * is left takes over. Otherwise a keyboard or a screen reader would start again from the top.
 */
export function keepFocusIn(page: HTMLElement | null): (() => void) | undefined {
  if (!page) return undefined;
  let focused: Element | undefined;
  let sections: readonly Element[] = [];
  const focusing = fromEvent(page, "focusin").subscribe(({ target }) => {
    focused = target as Element;
    sections = sectionsAround(focused);
  });
  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const nearest = sections.find(({ isConnected }) => isConnected) ?? page;
    const heading = nearest.querySelector<HTMLElement>("h1, h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  });
  observer.observe(page, { childList: true, subtree: true });
  return () => {
    focusing.unsubscribe();
    observer.disconnect();
  };
}
