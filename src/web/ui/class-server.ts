/** The class server marks the page that it serves. */
export function isOnClassServer(): boolean {
  return "classroom" in document.documentElement.dataset;
}
