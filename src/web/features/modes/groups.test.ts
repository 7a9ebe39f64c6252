import { expect, test } from "vitest";
import { groupsOf } from "./groups.ts";

const card = (mode, more) => ({ mode, title: mode, ...more });

test("groups come in the page's order, and a hidden card is in none", () => {
  const groups = groupsOf([
    card("exam", { group: "school" }),
    card("secret", { hasNoTile: true }),
    card("secret with a group", { hasNoTile: true, group: "harder" }),
    card("first", { group: "start" }),
  ]);
  expect(groups.map(({ heading, cards }) => [heading, cards.map(({ mode }) => mode)])).toEqual([
    ["Start here", ["first"]],
    ["For school and exams", ["exam"]],
  ]);
});
