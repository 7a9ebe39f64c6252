import { locale } from "../../ui/language/words.ts";

/** A dash where there is nothing to take a share of. */
export function showPercent(percent: number | undefined): string {
  return percent === undefined ? "–" : (percent / 100).toLocaleString(locale(), { style: "percent" });
}
