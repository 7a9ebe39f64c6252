export function speedName(times: string): string {
  return times === "1" ? "Full speed" : `${times}× slower`;
}
