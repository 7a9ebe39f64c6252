import { expect, test } from "vitest";
import { practiceLink } from "./practice-link.ts";

const linkAfter = (game, turns) => practiceLink({ id: "a", game, settings: {} }, { advice: { turns } });
const missesIn = (...steps) => steps.map((step) => ({ question: "?", step }));

test("misses lead to the step that most are of, and of equals to the earliest", () => {
  expect(linkAfter("mathmagician", missesIn("carry", "count-5"))).toContain("step=count-5");
  expect(linkAfter("mathmagician", missesIn("carry", "count-5", "carry"))).toContain("step=carry");
});

test("mistakes in Simon lead to the step of the first, which the advice names", () => {
  const turns = [10, 3, 3].map((length) => ({ question: length, step: `series-${length}` }));
  expect(linkAfter("simon", turns)).toContain("step=series-10");
});
