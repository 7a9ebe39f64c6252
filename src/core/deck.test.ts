import fc from "fast-check";
import { expect, test } from "vitest";
import { cardInFocus, climbed, startClimb } from "./deck.ts";
import { upTo } from "./nth.ts";

const deckOf = (changes) => ({
  length: 30,
  ladder: upTo(50).map(String),
  start: 0,
  stride: 100,
  planned: [],
  ...changes,
});

function asked(deck, knows) {
  const cards = [];
  for (let climb = startClimb(deck); climb; climb = climbed(deck, climb, knows(cards.at(-1), cards.length)))
    cards.push(cardInFocus(climb));
  return cards;
}

test("right answers climb, and a striding newcomer's level is found within the run", () => {
  expect(asked(deckOf(), () => true)).toEqual(upTo(30).map(String));
  const cards = asked(deckOf({ stride: 400 }), (card) => card < 35).map(Number);
  expect(cards.findIndex((card) => card >= 35)).toBe(9);
  expect(Math.min(...cards.slice(9, 20))).toBeGreaterThan(20);
});

test("a miss comes back after three others, also at the very end, and only once", () => {
  const cards = asked(deckOf(), (_, turn) => turn !== 10 && turn !== 30);
  expect([cards[13], cards[33], cards.length]).toEqual([cards[9], cards[29], 34]);
  expect(
    asked(deckOf({ planned: ["hard"] }), (card) => card !== "hard").filter((card) => card === "hard"),
  ).toHaveLength(2);
});

test("a card that was right and is then missed comes back too", () => {
  const cards = asked(deckOf({ planned: ["twice", "twice"] }), (card, turn) => card !== "twice" || turn < 15);
  expect(cards.filter((card) => card === "twice")).toHaveLength(3);
});

test("whatever the answers, a run is about its length, asks what was planned, and never a card twice running", () => {
  fc.assert(
    fc.property(
      fc.array(fc.boolean(), { minLength: 40 }),
      fc.integer({ min: 0, max: 12 }),
      fc.integer({ min: 4, max: 50 }),
      (answers, count, rungs) => {
        const planned = upTo(count).map((index) => `planned ${index}`);
        const cards = asked(deckOf({ planned, ladder: upTo(rungs).map(String) }), (_, turn) => answers[turn]);
        expect(cards.length).toBeGreaterThanOrEqual(30);
        expect(cards.length).toBeLessThanOrEqual(34);
        expect(cards).toEqual(expect.arrayContaining(planned));
        expect(cards.filter((card, turn) => card === cards[turn - 1])).toEqual([]);
      },
    ),
    { numRuns: 500 },
  );
});
