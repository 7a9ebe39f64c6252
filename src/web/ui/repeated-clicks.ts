function ignoreIfRepeated(click: MouseEvent): void {
  if (click.detail < 2) {
    window.removeEventListener("click", ignoreIfRepeated, true);
    return;
  }
  click.preventDefault();
  click.stopPropagation();
}

/** For after a click that changes the page. The rest of a double click was meant for what stood there before. */
export function ignoreRepeatedClicks(): void {
  window.addEventListener("click", ignoreIfRepeated, true);
}
