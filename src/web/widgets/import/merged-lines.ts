function countOf(line: string, lines: readonly string[]): number {
  return lines.filter((other) => other === line).length;
}

/** How many copies of a line to end with. A change that both sides made is made once. */
function mergedCount(base: number, mine: number, theirs: number): number {
  if (mine === base) return theirs;
  return theirs === base ? mine : Math.max(mine, theirs);
}

/** Both sides' changes to `base`. */
export function mergedLines(
  base: readonly string[],
  mine: readonly string[],
  theirs: readonly string[],
): string[] {
  const wanted = (line: string): number =>
    mergedCount(countOf(line, base), countOf(line, mine), countOf(line, theirs));
  const merged: string[] = [];
  const hasRoomFor = (line: string): boolean => countOf(line, merged) < wanted(line);
  for (const line of mine) if (hasRoomFor(line)) merged.push(line);

  // Each of their new lines goes after the line that it follows in their list.
  let place = 0;
  for (const line of theirs) {
    if (hasRoomFor(line)) merged.splice(place++, 0, line);
    else place = Math.max(place, merged.indexOf(line) + 1);
  }
  return merged;
}
