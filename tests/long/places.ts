// Where the monkey and the soak go, as addresses without their `#/`. RUN stands for the id of a stored run.
import { guardianAddress, lessonAddress, mapAddress, stepsOf } from "../../src/core/path.ts";
import { GAMES } from "../../src/games/list.ts";
import { PATHS } from "../../src/games/paths.ts";

const list = (places) => places.trim().split(/\s+/);

export const PLACES = {
  pages: [
    "",
    ...list(`daily scores players settings accessibility progress lists lists?edit=new class join teacher nowhere
    replay?run=RUN share?run=RUN`),
  ],
  rewards: list("castle week week?last certificate?world=meadow"),
  paths: PATHS.flatMap((path) =>
    [
      mapAddress(path),
      lessonAddress(path, stepsOf(path).at(-1)),
      guardianAddress(path, path.worlds.at(-1)),
    ].map((address) => address.slice(2)),
  ),
  "a teacher's tools":
    list(`paper worksheet?tables=7 board board?step=unlike-fractions board?tables=7&play=teams board?play=memory
    task collect hand-in?run=RUN mathmagician?task=Sums&reach=20 simon?task=Memory flippy-bit?embed=`),
  ...Object.fromEntries(
    GAMES.map(({ title, name, modes }) => [
      title,
      [`${name}/modes`, `${name}?slow=2`, ...Object.keys(modes).map((mode) => `${name}?mode=${mode}`)],
    ]),
  ),
  Arabic: list("progress?lang=ar path/numbers?lang=ar flippy-bit?lang=ar mathmagician?mode=guardian&lang=ar"),
};
