import { expect, test } from "vitest";
import { mergeEdits } from "./merge-edits.ts";

const OPENED = { title: "Sums", due: 1, pupils: ["ada", "ben"] };
const NOW = { title: "Sums", due: 2, pupils: ["ada", "ben", "cy"] };

test("a new title keeps the due day and the pupil that another tab saved", () => {
  const edited = { ...OPENED, title: "Sevens", pupils: ["ben", "ada"] };
  expect(mergeEdits(OPENED, edited, NOW).value).toEqual({ ...NOW, title: "Sevens" });
});

test("what a form clears is cleared", () => {
  expect(mergeEdits(OPENED, { ...OPENED, due: undefined }, OPENED).value.due).toBeUndefined();
});

test.each([
  [{ due: 3 }, false],
  [{ pupils: ["ada"] }, false],
  [{ due: 2 }, true],
])("a change of %j is saved over another tab's only if they agree", (change, isSaved) => {
  expect(mergeEdits(OPENED, { ...OPENED, ...change }, NOW).ok).toBe(isSaved);
});
