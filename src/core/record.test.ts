import { expect, test } from "vitest";
import { Player } from "../../tests/support/player.ts";
import { CLASSIC as FLIPPY } from "../games/flippy-bit/modes/classic.ts";
import { flippyBit } from "../games/flippy-bit/game.ts";
import { GAMES } from "../games/list.ts";
import { CLASSIC } from "../games/simon/modes/classic.ts";
import { simon } from "../games/simon/game.ts";
import { boardOf, variantOf } from "./board.ts";
import { isFurtherAlong, toReplay } from "./record.ts";
import { verify } from "./verify.ts";

const TICKET = { id: "a", startedAt: "2027-01-11T10:00:00.000Z", mode: "classic" };
const pressRight = (player) => player.play({ kind: "press", pad: player.state.series[0] });

test("a run that outlasts the limit is kept up to it, and still verifies", () => {
  const player = pressRight(pressRight(new Player(simon.rules, CLASSIC).wait(2000)).wait(86_400_000));
  const replay = toReplay(simon.rules, player.run, TICKET);
  expect([replay.duration, replay.moves.length, replay.result.score]).toEqual([21_600_000, 1, 1]);
  expect(verify(GAMES, replay).ok).toBe(true);
});

test("of two copies of a run, the one with more time or more moves is further along", () => {
  const player = new Player(simon.rules, CLASSIC);
  const copies = [() => player, () => player.wait(2000), () => pressRight(player)].map((step) =>
    toReplay(simon.rules, step().run, TICKET),
  );
  copies.forEach((copy, a) => copies.forEach((other, b) => expect(isFurtherAlong(copy, other)).toBe(a > b)));
});

test("another run under the same id never replaces it", () => {
  const [short, long] = [1, 2].map((seed) =>
    toReplay(simon.rules, new Player(simon.rules, CLASSIC, seed).wait(seed).run, TICKET),
  );
  expect(isFurtherAlong(long, short)).toBe(false);
});

test("equal settings share a board, whatever their order, and any other setting has its own", () => {
  const board = (game, settings) => boardOf(game, { mode: "classic", settings });
  expect(board(flippyBit, Object.fromEntries(Object.entries(FLIPPY).reverse()))).toBe(
    board(flippyBit, FLIPPY),
  );
  expect(board(simon, { ...CLASSIC, strict: true })).toBe(board(simon, CLASSIC));
  const others = [{}, { check: "line" }, { ramp: { ...FLIPPY.ramp, step: 0 } }].map((change) => ({
    ...FLIPPY,
    ...change,
  }));
  expect(new Set(others.map((settings) => board(flippyBit, settings))).size).toBe(3);
  expect(others.map((settings) => variantOf(flippyBit, { mode: "classic", settings }))).toEqual([
    "",
    "check=line",
    "custom",
  ]);
});

test("of two copies of a run, the finished one is further, however long the other went on", () => {
  const copy = (duration, finished) => ({ duration, moves: [], result: { finished } });
  expect(isFurtherAlong(copy(9, false), copy(5, false))).toBe(true);
  expect(isFurtherAlong(copy(5, true), copy(9, false))).toBe(true);
  expect([false, true].map((finished) => isFurtherAlong(copy(9, finished), copy(5, true)))).toEqual([
    false,
    false,
  ]);
});

test("of two finished copies the better is further, and no unfinished one passes them", () => {
  const copy = (score, finished = true) => ({ duration: 9 - score, moves: [], result: { finished, score } });
  const others = [copy(3), copy(4), copy(7), copy(7, false)];
  expect(others.map((other) => isFurtherAlong(other, copy(4)))).toEqual([false, false, true, false]);
});
