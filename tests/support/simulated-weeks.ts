// Simulated children who play for weeks, through the real rules, paths and fold.
import { guardianAddress, lessonAddress, stepAddress } from "../../src/core/path.ts";
import { GAMES } from "../../src/games/list.ts";
import { PATHS } from "../../src/games/paths.ts";
import { guardianId } from "../../src/core/guardian.ts";
import { sparksEarned } from "../../src/learning/earnings.ts";
import { isBadge } from "../../src/learning/feats.ts";
import { foldRun } from "../../src/learning/folding.ts";
import { journeyToFollow } from "../../src/learning/journey.ts";
import { newLearner } from "../../src/learning/learner.ts";
import { ITEMS, sparksLeft } from "../../src/learning/shop.ts";
import { playAs } from "./simulated-child.ts";

const A_DAY = 86_400_000;
const GOAL = 10;
/** Monday, Tuesday, Thursday and Saturday. */
const DAYS = [0, 1, 3, 5];
const A_MONDAY = Date.UTC(2027, 0, 4) / A_DAY;
const WORLDS = PATHS.flatMap(({ worlds }) => worlds);

/** Does what Continue says: a step's lesson and then its game, a review, a guardian, or at last the daily. */
function continuing(learner, time) {
  const { path, guarded, next } = journeyToFollow(PATHS, learner, time) ?? {};
  if (!path) return GAMES.map(({ name }) => `#/${name}`);
  if (guarded) return [guardianAddress(path, guarded)];
  const game = stepAddress(path, next.step);
  return next.why === "review" || !path.hasLessons ? [game] : [lessonAddress(path, next.step), game];
}

/**
 * The child plays until the goal is met, or for twice as long if it is not, and buys the cheapest thing as soon as
 * they can. With `address` they play nothing else. `news` has the day and the game of each badge, room and purchase.
 */
export function playWeeks(child, weeks: number, { address, seed = 1, monday = A_MONDAY } = {}) {
  const [learner, bought, replays, news] = [newLearner(), {}, [], []];
  const count = () =>
    Object.keys(bought).length +
    Object.keys(learner.earnings.feats).filter(isBadge).length +
    WORLDS.filter((world) => learner.steps[guardianId(world)]?.stars).length;

  function play(address, day, time) {
    const before = count();
    const { game, replay: played } = playAs(child, address, seed * 100_000 + replays.length);
    const replay = { ...played, startedAt: new Date(time * A_DAY).toISOString(), today: { day, goal: GOAL } };
    foldRun(learner, PATHS, game, replay, time);
    const [cheapest] = ITEMS.filter(({ id }) => !(id in bought)).sort((a, b) => a.price - b.price);
    if (cheapest?.price <= sparksLeft(learner.earnings, bought))
      bought[cheapest.id] = sparksEarned(learner.earnings);
    for (let gained = count() - before; gained > 0; gained--)
      news.push({ day: day - monday, game: replays.length });
    replays.push(replay);
    return replay.duration / A_DAY;
  }

  for (let week = 0; week < weeks; week++)
    for (const day of DAYS.map((offset) => monday + 7 * week + offset)) {
      let time = day + 0.35;
      const givesUpAt = time + (2 * GOAL * 60_000) / A_DAY;
      let games = [];
      while (!learner.earnings.days[day]?.isGoalMet && time < givesUpAt) {
        if (games.length === 0) games = address ? [address].flat() : continuing(learner, time);
        time += play(games.shift(), day, time);
      }
    }
  return { learner, bought, replays, news };
}
