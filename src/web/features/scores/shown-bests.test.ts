import { expect, test } from "vitest";
import { readSetup } from "../../../core/setup.ts";
import { gameNamed } from "../../../games/list.ts";
import { isContest, withNewestOfPaths } from "./shown-bests.ts";

/** Of bests that were set at these addresses, in this order. */
function shownOf(...addresses: string[]): string[] {
  const bests = addresses.map((address, at) => {
    const [game = "", query] = address.split("?");
    const setup = readSetup(gameNamed(game), [...new URLSearchParams(query)]);
    if (!setup.ok) throw new Error(`${address} opens no game`);
    return { address, at, replay: { game, ...setup.value } };
  });
  return withNewestOfPaths(bests.filter(isContest)).map(({ address }) => address);
}

test("a placement and a lesson have no best score", () => {
  expect(
    shownOf(
      "mathmagician?mode=placement",
      "flippy-bit?mode=placement",
      "mathmagician?mode=path&step=count-5&help=on",
      "flippy-bit?mode=path&step=four-bits&help=on",
    ),
  ).toEqual([]);
});

test("each path shows its newest step and guardian, and other modes show every best", () => {
  const kept = [
    "mathmagician",
    "mathmagician?slow=2",
    "simon?mode=path&step=series-3",
    "mathmagician?mode=guardian&world=pond",
    "mathmagician?mode=path&step=count-10",
  ];
  const older = ["mathmagician?mode=path&step=count-5", "mathmagician?mode=guardian&world=meadow"];
  expect(shownOf(...older, ...kept)).toEqual(kept);
});
