import fc from "fast-check";
import { expect, test } from "vitest";
import { seeds } from "../../tests/support/player.ts";
import { dice } from "../core/random.ts";
import { planBytes } from "../learning/bytes.ts";
import { factAsked, FACTS } from "../learning/facts.ts";
import { absorb, newLearner } from "../learning/learner.ts";
import { planAround, planRun } from "../learning/plan.ts";
import { factsIn } from "../learning/scope.ts";
import { departureFrom, readAssignedGame } from "./assigned-game.ts";

const cards = (ids) => ids.map((id) => `${id}=${factAsked(id).answer}`);
const departure = (task, deck) => departureFrom(task, { ...task, settings: { ...task.settings, deck } }, 1);
const ids = fc.constantFrom(...FACTS.map(({ id }) => id));
const attempts = fc.array(fc.record({ question: ids, right: fc.boolean() }), { maxLength: 300, size: "max" });

test.each([
  ["mathmagician", ""],
  ["mathmagician", "operations=divide&tables=1"],
  ["mathmagician", "tables=7,8&clock=off"],
  ["mathmagician", "operations=add"],
  ["mathmagician", "facts=7x8,8p5"],
  ["flippy-bit", ""],
  ["flippy-bit", "facts=0,B"],
])("whatever %s plans for practice with %j fits that work", async (game, options) => {
  const task = (await readAssignedGame(game, `mode=practice&${options}`)).value;
  fc.assert(
    fc.property(attempts, fc.array(ids, { maxLength: 4 }), seeds, (past, pinned, seed) => {
      const [learner, roll, facts] = [newLearner(), dice(seed, "plan", 0), factsIn(task.settings)];
      absorb(learner, { time: 0, duration: 0, attempts: past });
      const wanted = task.settings.short && task.facts;
      if (game === "flippy-bit") return !departure(task, planBytes(learner, { wanted, pinned }, 1, roll));
      const deck = wanted
        ? planAround(learner, wanted, facts, 1, roll)
        : planRun(learner, { facts, pinned }, 1, roll);
      return !departure(task, {
        ...deck,
        ladder: cards(deck.ladder),
        planned: cards(deck.planned),
        focus: cards(deck.focus ?? []),
      });
    }),
    { numRuns: 15 },
  );
});

test("practice with no deck, a tiny one, or one from outside its tables does not", async () => {
  const task = (await readAssignedGame("mathmagician", "mode=practice&tables=7")).value;
  const deckOf = (ladder, planned = []) => ({ ...task.settings.deck, ladder, planned });
  const sevens = cards([1, 2, 3, 4, 5, 6].map((factor) => `7 × ${factor}`));
  expect(departure(task, deckOf(sevens))).toBeUndefined();
  for (const deck of [
    undefined,
    deckOf(sevens.slice(0, 1)),
    deckOf([...sevens, "1 + 1=2"]),
    deckOf(sevens, ["7 × 7=1"]),
    { ...deckOf(sevens), focus: ["Type 1=1"] },
  ])
    expect(departure(task, deck)).toBe("other questions");
});
