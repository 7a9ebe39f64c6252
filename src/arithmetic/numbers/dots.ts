// Questions for those who cannot read yet show an amount as dots.

export function dots(count: number): string {
  return "●".repeat(count);
}
