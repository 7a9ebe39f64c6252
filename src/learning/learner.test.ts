import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { logLoss, predictions, readAnswers, runningMeans } from "../../bench/learner/answers.ts";
import { children, improving } from "../../bench/learner/fit.ts";
import { hasMastered, practise, SCHEDULES, TIMES_TABLES } from "../../bench/learner/schedules.ts";
import { child, RULE_NAMES, simulated, STAGES } from "../../bench/learner/simulated.ts";
import { seeds } from "../../tests/support/player.ts";
import { deckSchema } from "../core/deck.ts";
import { inEnglish } from "../core/message.ts";
import { upTo } from "../core/nth.ts";
import { dice } from "../core/random.ts";
import { planBytes } from "./bytes.ts";
import { factAsked, FACTS, factsInUrl, NIBBLES, readFacts } from "./facts.ts";
import { absorb, masteryOf, newLearner } from "./learner.ts";
import { chanceOf, timeFor } from "./model.ts";
import { planAround, planRun } from "./plan.ts";
import { suggest } from "./suggestion.ts";
import { ARITHMETIC } from "./scope.ts";

const right = (question, time = 1500, picked = false) => ({ question, right: true, time, picked });
const wrong = (question) => ({ question, right: false });
const roll = () => dice(1, "plan", 0);

/** Each sitting is its day and its attempts. */
function after(...sittings) {
  const learner = newLearner();
  for (const [day, ...attempts] of sittings) absorb(learner, { time: day + 0.5, duration: 60_000, attempts });
  return learner;
}
const chance = (learner, id, day = 2) => chanceOf(learner.model, factAsked(id), day);
const standing = (learner, id, day) => masteryOf(learner, factAsked(id), day + 0.6);

describe("the model", () => {
  test("answers move a fact and its family much, another table less, and the sums not at all", () => {
    const [missed, known] = [wrong, right].map((answer) =>
      after(...[-1, 0, 1].map((day) => [day, answer("7 × 8")])),
    );
    const odds = (one) => Math.log(one / (1 - one));
    const gaps = ["7 × 8", "8 × 7", "56 ÷ 7", "6 × 9", "8 + 5"].map(
      (id) => odds(chance(known, id)) - odds(chance(missed, id)),
    );
    expect(Math.min(...gaps.slice(0, 3))).toBeGreaterThan(gaps[3] + 0.5);
    expect([gaps[3] > 0, gaps[4]]).toEqual([true, 0]);
  });

  test("what was learned fades with time away, and more slowly after practice on more days", () => {
    const loss = (learner, day) => chance(learner, "7 × 8", day + 1) - chance(learner, "7 × 8", day + 60);
    const crammed = after([4, ...Array(4).fill(right("7 × 8"))]);
    const spaced = after(...upTo(4).map((day) => [day + 1, right("7 × 8")]));
    expect(loss(spaced, 4)).toBeGreaterThan(0);
    expect(loss(crammed, 4)).toBeGreaterThan(loss(spaced, 4));
  });

  test("it learns each fact's time, and takes a slow right answer for a weaker one", () => {
    const learner = after(
      ...upTo(6).map((day) => [day, right("6 × 7", 1000), right("7 × 8", 6000), right("6 × 8", 1000)]),
    );
    expect(timeFor(learner.model, factAsked("7 × 8"))).toBeGreaterThan(4500);
    expect(timeFor(learner.model, factAsked("6 × 7"))).toBeLessThan(1400);
    expect(chance(learner, "7 × 8", 7)).toBeLessThan(chance(learner, "6 × 7", 7));
  });

  test("one very slow right answer does not make a fact unlikely", () => {
    const learner = after([
      1,
      ...["2 + 3", "4 + 4", "5 + 2", "6 + 3"].map((id) => right(id, 600)),
      right("3 + 3", 30_000),
    ]);
    expect(chance(learner, "3 + 3")).toBeGreaterThan(0.85);
  });

  test("boxes picked from many speak only for their own family", () => {
    const learner = after([1, ...Array(50).fill(right("2 × 2", undefined, true))]);
    expect(chance(learner, "7 × 8")).toBe(chance(newLearner(), "7 × 8"));
    expect(chance(learner, "4 ÷ 2")).toBeGreaterThan(chance(newLearner(), "4 ÷ 2"));
  });

  test("any history gives real chances and times, and survives being stored", () => {
    const attempt = fc.record({
      question: fc.constantFrom("7 × 8", "8 × 7", "3 + 4", "C", "not a fact"),
      right: fc.boolean(),
      time: fc.option(fc.nat(1e7), { nil: undefined }),
      picked: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(4000), fc.array(attempt, { size: "medium" }))), (sittings) => {
        const learner = structuredClone(after(...sittings.map(([day, attempts]) => [day, ...attempts])));
        for (const id of ["7 × 8", "C", "9 + 9"]) {
          expect(chance(learner, id, 3000) > 0 && chance(learner, id, 3000) <= 1).toBe(true);
          expect(Number.isFinite(timeFor(learner.model, factAsked(id)))).toBe(true);
        }
      }),
    );
  });

  test.each([50, 90, 100])(
    "10,000 answers in one table, %d percent right, leave it and the other facts calibrated",
    (percent) => {
      const sevens = TIMES_TABLES.filter(({ parts }) => parts[0] === 7);
      const again = roll();
      const run = (day) => [
        day,
        ...sevens.map(({ id }) => (again(1, 100) <= percent ? right(id, again(1000, 3000)) : wrong(id))),
      ];
      const [early, late] = [20, 840].map((days) => after(...upTo(days).map(run)));
      const mean = sevens.reduce((sum, { id }) => sum + chance(late, id, 840.5), 0) / sevens.length;
      expect(Math.abs(100 * mean - percent)).toBeLessThan(10);
      for (const id of ["2 × 2", "8 × 7", "56 ÷ 8"])
        expect(Math.abs(chance(late, id, 840) - chance(early, id, 20)), id).toBeLessThan(0.2);
      expect(Math.max(...Object.values(late.model.beliefs).flat().map(Math.abs))).toBeLessThan(10);
    },
  );

  test("it predicts simulated weak, improving learners and children better than their running mean", () => {
    for (const answers of [improving(-1, 1), children(1)])
      expect(logLoss(answers, predictions(answers))).toBeLessThan(
        0.92 * logLoss(answers, runningMeans(answers)),
      );
  });

  test("a prediction uses only that learner's earlier rows", () => {
    const of = (...rows) => predictions(readAnswers(["Learner,Item,Correct,RT_ms", ...rows].join("\r\n")));
    const [first, second] = of("a,k1,0,900", "a,k1,1,");
    expect(of("b,k1,0,900", "a,k1,0,900", "b,k1,1,5", "a,k1,0,100", "")).toEqual([
      first,
      first,
      second,
      second,
    ]);
    expect(() => of("a,k1,maybe,1")).toThrow('Answer 1: "correct" must be 1 or 0');
  });
});

describe("fluency", () => {
  test.each([
    ["never met", [], "new"],
    [
      "right and quick many times on one day",
      [
        [1, right("7 × 8")],
        [1, right("7 × 8"), right("7 × 8")],
      ],
      "learning",
    ],
    [
      "right on two days, but once slow",
      [
        [0, right("7 × 8", 3001)],
        [1, right("7 × 8")],
      ],
      "learning",
    ],
    [
      "right on two days, but once untimed",
      [
        [0, { question: "7 × 8", right: true }],
        [1, right("7 × 8")],
      ],
      "learning",
    ],
    [
      "quick only after being shown",
      [
        [0, wrong("7 × 8"), right("7 × 8")],
        [1, right("7 × 8")],
      ],
      "learning",
    ],
    [
      "right and quick on two days",
      [
        [0, right("7 × 8", 3000)],
        [1, right("7 × 8")],
      ],
      "fluent",
    ],
    [
      "missed since",
      [
        [-1, right("7 × 8")],
        [0, right("7 × 8")],
        [1, wrong("7 × 8")],
      ],
      "tricky",
    ],
  ])("%s", (_, sittings, wanted) => {
    expect(standing(after(...sittings), "7 × 8", 1)).toBe(wanted);
  });

  test("a player who knows everything is asked what one more quick answer would make fluent", () => {
    const isEasy = ({ parts }) => parts.includes(1);
    const hard = TIMES_TABLES.filter((fact) => !isEasy(fact)).map(({ id }) => right(id));
    const learner = after(...upTo(8).map((day) => [day, ...hard]), [
      8,
      ...TIMES_TABLES.map(({ id }) => right(id, isEasy(factAsked(id)) ? 800 : 1500)),
    ]);
    const { ladder, planned } = planRun(learner, { facts: TIMES_TABLES, pinned: [] }, 9.5, roll());
    expect([...ladder, ...planned]).toEqual(
      expect.arrayContaining(TIMES_TABLES.filter(isEasy).map(({ id }) => id)),
    );
  });

  test("a fluent fact that has faded is planned for review, and is fluent again once right", () => {
    const sittings = [
      [0, right("7 × 8")],
      [1, right("7 × 8")],
    ];
    expect(standing(after(...sittings), "7 × 8", 60)).toBe("review");
    expect(planRun(after(...sittings), { facts: ARITHMETIC, pinned: [] }, 60, roll()).planned).toContain(
      "7 × 8",
    );
    expect(standing(after(...sittings, [60, right("7 × 8")]), "7 × 8", 60)).toBe("fluent");
  });
});

describe("planning", () => {
  test("a run is sure to ask what was missed last time, what is pinned, and three probes", () => {
    const learner = after([1, wrong("7 × 8"), right("7 × 8"), wrong("9 + 6")]);
    const { planned, length } = planRun(learner, { facts: ARITHMETIC, pinned: ["12 × 12", "C"] }, 2, roll());
    expect(planned).toEqual(expect.arrayContaining(["7 × 8", "9 + 6", "12 × 12"]));
    expect([planned.length, length]).toEqual([6, 30]);
    absorb(learner, { time: 2, duration: 0, attempts: [right("7 × 8")] });
    expect(learner.owed).toEqual(["9 + 6"]);
  });

  test("a newcomer starts on sums, and a run around missed facts is mostly likely ones", () => {
    const { ladder } = planRun(newLearner(), { facts: ARITHMETIC, pinned: [] }, 0, roll());
    expect(ladder.slice(0, 20).filter((id) => /[×÷]/.test(id))).toEqual([]);
    const { planned, length } = planAround(
      newLearner(),
      TIMES_TABLES.map(({ id }) => id),
      ARITHMETIC,
      0,
      roll(),
    );
    expect(planned.length / length).toBeLessThanOrEqual(0.25);
  });

  test("every deck fits the schema and keeps to the chosen facts", () => {
    const schema = deckSchema(v.string());
    fc.assert(
      fc.property(
        seeds,
        fc.subarray([...FACTS], { minLength: 1, maxLength: 200, size: "max" }),
        fc.nat(100),
        (seed, facts, skill) => {
          const again = dice(seed, "plan", 0);
          const learner = after([
            1,
            ...facts.concat(NIBBLES).map(({ id }) => (again(0, 99) < skill ? right(id) : wrong(id))),
          ]);
          const ids = facts.map(({ id }) => id);
          for (const deck of [
            planRun(learner, { facts, pinned: ids }, 2, again),
            planAround(learner, ids, facts, 2, again),
          ]) {
            expect(v.is(schema, deck)).toBe(true);
            expect([...deck.ladder, ...deck.planned].filter((id) => !ids.includes(id))).toEqual([]);
          }
          for (const wanted of [undefined, [], ["0"], ["3C", "F"]]) {
            const deck = planBytes(learner, { wanted, pinned: ids }, 2, again);
            expect(v.is(deckSchema(v.pipe(v.string(), v.regex(/^(?!00)[\dA-F]{2}$/))), deck)).toBe(true);
          }
        },
      ),
    );
  });

  test("simulated middling learners master the tables much sooner than at random", () => {
    const needed = (schedule) =>
      upTo(24).flatMap((seed) => {
        const learner = simulated("traces", 0, seed);
        return practise(learner, SCHEDULES[schedule], TIMES_TABLES, seed, (day) =>
          hasMastered(learner, day),
        ).flat();
      }).length;
    expect(needed("adaptive") / needed("uniform random")).toBeLessThanOrEqual(0.6);
  });

  test.each(Object.entries(STAGES))(
    "simulated children of %s get 75 to 90 percent right over their first ten runs",
    (_, stage) => {
      const answers = RULE_NAMES.flatMap((rule, seed) =>
        practise(
          simulated(rule, child(stage, seed), seed),
          SCHEDULES.adaptive,
          ARITHMETIC,
          seed,
          (day) => day > 5,
        ).flat(),
      );
      expect(Math.abs(answers.filter((one) => one.right).length / answers.length - 0.825)).toBeLessThan(
        0.075,
      );
    },
  );
});

describe("the next step", () => {
  const round = (day, facts, misses) => [
    day,
    ...facts.map((fact) => (misses(fact) ? wrong(fact.id) : right(fact.id))),
  ];
  const sevens = ({ subject, parts }) => subject === "tables" && parts.includes(7) && Math.min(...parts) > 2;

  test("is to begin, then the weak table, and after a long time a review", () => {
    expect(suggest(newLearner(), 0)).toEqual({ kind: "begin" });
    const learner = after(round(1, ARITHMETIC, sevens), round(2, ARITHMETIC, sevens));
    expect(suggest(learner, 3)).toEqual({ kind: "table", table: 7 });
    expect(suggest(learner, 90).kind).toBe("review");
  });

  test("is never the tables for a child who was only probed on them, nor a kind that was all right", () => {
    const probes = ARITHMETIC.filter(sevens).slice(0, 5);
    expect(suggest(after(round(1, [...ARITHMETIC.slice(0, 25), ...probes], sevens)), 2)).toEqual({
      kind: "more",
      factKind: "add",
    });
  });

  test("names the hex digits that were missed", () => {
    expect(
      suggest(after(round(1, NIBBLES, ({ id }) => "BD".includes(id))), 2)
        .facts.map(({ id }) => id)
        .sort(),
    ).toEqual(["B", "D"]);
  });
});

test("facts travel in a URL, however it is typed", () => {
  const query = new URLSearchParams(`facts=${factsInUrl(FACTS)}`);
  expect(readFacts(query.get("facts"), FACTS).value).toEqual(FACTS);
  expect(readFacts("7 X 8, 56÷7,8 5,8+5,c,", FACTS).value.map(({ id }) => id)).toEqual([
    "7 × 8",
    "56 ÷ 7",
    "8 + 5",
    "C",
  ]);
  expect(inEnglish(readFacts("13x13", FACTS).problem)).toContain("“13x13”");
});
