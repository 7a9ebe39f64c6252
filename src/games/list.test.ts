import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { playByBot } from "../../tests/support/bots.ts";
import { seeds } from "../../tests/support/player.ts";
import { follow, playAgain, startRun } from "../core/run.ts";
import { GAMES } from "./list.ts";

describe.each(GAMES)("$title", (game) => {
  const { rules } = game;

  test("a bot's log, played again, gives the same state and events", () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const { run, events, score } = playByBot(game, seed);
        const { settings, moves, duration } = run;
        const log = JSON.parse(JSON.stringify({ settings, seed, moves, duration }));
        expect(score).toBeGreaterThan(0);
        expect(playAgain(rules, log)).toEqual({ run, events, ignored: undefined });
      }),
      { numRuns: 15 },
    );
  });

  test("the outcome does not depend on how time is sliced", () => {
    const slices = fc.array(fc.integer({ min: 5, max: 9000 }), { minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(seeds, slices, (seed, lengths) => {
        const played = playByBot(game, seed);
        let run = startRun(rules, played.run.settings, seed);
        const events = [];
        for (
          let time = 0, slice = 0;
          rules.stage(run.state) !== "over";
          time += lengths[slice++ % lengths.length]
        ) {
          const progress = follow(rules, run, played.run, time);
          events.push(...progress.events);
          run = progress.run;
        }
        expect({ run, events }).toEqual({ run: played.run, events: played.events });
      }),
      { numRuns: 15 },
    );
  });

  test("a run that is over ignores every move", () => {
    const player = playByBot(game, 3);
    const ended = player.run;
    player.wait(5000).play(...ended.moves.map(([, move]) => move));
    expect(player.run).toEqual(ended);
  });

  test("its modes and moves fit its schemas", () => {
    for (const settings of Object.values(game.modes))
      expect(v.parse(rules.settings, settings)).toEqual(settings);
    for (const [, move] of playByBot(game, 3).run.moves) expect(v.parse(rules.move, move)).toEqual(move);
    expect(v.is(rules.move, { kind: "cheat" })).toBe(false);
  });
});
