/** The ref of a page's heading. It takes the focus, so that a screen reader says which page has opened. */
export function arrive(heading: HTMLElement | null): void {
  heading?.focus();
}
