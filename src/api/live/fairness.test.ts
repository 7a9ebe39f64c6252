import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GUESSER } from "../../../tests/support/simulated-child.ts";
import { classOf, playLive } from "../../../tests/support/simulated-class.ts";
import { CUSTOM, variantOf } from "../../core/board.ts";
import { lengthOf } from "../../core/live.ts";
import { inEnglish } from "../../core/message.ts";
import { upTo } from "../../core/nth.ts";
import { GAMES } from "../../games/list.ts";
import { findLiveGame, liveGameNamed } from "../../games/live-games.ts";
import { readRoundTask, settingsFor } from "./round.ts";
import { damageBy, leadersAmong, pullOf, teamAt } from "./standing.ts";

const SECONDS = 180;
const LENGTH = lengthOf({ seconds: SECONDS });
const sum = (players) => players.reduce((all, { power }) => all + power, 0);

describe.each([
  ["mathmagician", "mode=path"],
  ["mathmagician", "mode=list&tables=6-8"],
  ["flippy-bit", ""],
])("simulated classes at %s?%s", async (game, options) => {
  const { value: task } = await readRoundTask(game, options, SECONDS);
  const classes = upTo(8).map((seed) => classOf(task, seed));

  test("the room counts as many right answers as each game does", () => {
    for (const { right, score } of classes.flat()) expect(right).toBe(score);
  });

  test("the weakest third adds at least 80% as much as the strongest", () => {
    const third = (from) => sum(classes.flatMap((players) => players.slice(from, from + 8)));
    expect(third(0) / third(16)).toBeGreaterThan(0.8);
  });

  test("guessing adds under a tenth as much", () => {
    const guessers = upTo(8).map((seed) => playLive(task, GUESSER, seed));
    expect(sum(guessers)).toBeLessThan(sum(classes[0].slice(0, 8)) / 10);
  });

  test("the guardian is beaten, but would not be with a quarter of the class giving up", () => {
    for (const players of classes) {
      expect(damageBy(players, LENGTH)).toBe(1);
      expect(
        damageBy(
          players.map((one, at) => (at % 4 ? one : { ...one, power: 0 })),
          LENGTH,
        ),
      ).toBeLessThan(1);
    }
  });

  test("neither side pulls the whole rope, also when one is larger", () => {
    for (const players of classes) {
      const sides = players.slice(1).map((one, rank) => ({ ...one, team: teamAt(rank) }));
      expect(Math.abs(pullOf(sides, LENGTH))).toBeLessThan(1);
    }
  });
});

test("a race never shows more than five, or more than half of two or more", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1000), { minLength: 2, maxLength: 30 }), (powers) => {
      const shown = leadersAmong(powers.map((power) => ({ power }))).map(({ power }) => power);
      expect(shown).toEqual(
        powers
          .filter(Boolean)
          .sort((a, b) => b - a)
          .slice(0, Math.min(5, powers.length >> 1)),
      );
    }),
  );
});

const MODES = GAMES.filter(({ name }) => findLiveGame(name)).flatMap((game) =>
  Object.keys(game.modes).map((mode) => [game.name, `mode=${mode}`]),
);

test.each([
  ...MODES,
  ["mathmagician", "mode=sprint&operations=multiply&multiply=7,1-12"],
  ["mathmagician", "mode=quest&level=9"],
  ["flippy-bit", "mode=path&step=hosts"],
])(
  "%s?%s is refused, or gives settings that count as the arcade's own at any place",
  async (name, options) => {
    const task = await readRoundTask(name, options, 30);
    if (!task.ok)
      return expect(inEnglish(task.problem)).toMatch(
        /^(Practice|Find my place|Guardian) cannot be played live/,
      );
    for (const place of [undefined, "count-5", "more-dots", "four-bits", "overflow", "two-step-equations"]) {
      const settings = settingsFor(task.value, { places: { numbers: place, bits: place }, slowness: 1.5 });
      expect(variantOf(liveGameNamed(name).game, { mode: "live", settings })).not.toBe(CUSTOM);
    }
  },
);
