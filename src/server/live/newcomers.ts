// Who a player is in a room.
import { totalOf, type RunRow } from "../../api/class-findings.ts";
import type { Look } from "../../api/live/replies.ts";
import type { Level } from "../../api/live/round.ts";
import { nth } from "../../core/nth.ts";
import { stepsOf } from "../../core/path.ts";
import { dice } from "../../core/random.ts";
import { accuracy } from "../../core/rules.ts";
import { COLOURS, type PlayerPreferences } from "../../files/profile.ts";
import { PATHS } from "../../games/paths.ts";
import { timesFrom } from "../assignments/extra-time.ts";
import type { Database } from "../database/tables.ts";
import { latestRuns } from "../reports/dashboard.ts";
import { shortened } from "../reports/short-name.ts";
import { unpacked } from "../../api/evidence.ts";

interface Newcomer {
  readonly name: string;
  readonly look: Look;
  readonly level: Level;
  readonly strength: number;
}

/** The two counts share no factor, so a name comes again only after all the pairs. No word is about being quick or clever. */
const QUALITIES =
  "Brave Sunny Jolly Cosmic Lucky Bouncy Golden Merry Starry Breezy Royal Sparkly Mighty".split(" ");
const ANIMALS =
  "Otter Panda Falcon Koala Tiger Puffin Dolphin Gecko Badger Llama Robin Lynx Penguin Fox Owl Zebra Dragon".split(
    " ",
  );
const USUAL_STRENGTH = 85;
/** A place on a path is looked for among so many runs. */
const LATELY = 100;

export function guestIn(room: string, number: number): Newcomer {
  const turn = dice(0, room, 0)(0, 1000) + number;
  return {
    name: `${nth(QUALITIES, turn % QUALITIES.length)} ${nth(ANIMALS, turn % ANIMALS.length)}`,
    look: { colour: nth(COLOURS, turn % COLOURS.length), outfit: {} },
    level: { places: {}, slowness: 1 },
    strength: USUAL_STRENGTH,
  };
}

/** On each path, the furthest step that was passed or placed lately. Failing that, the latest one that was tried, but not in a paper. */
export function placesAfter(runs: readonly RunRow[]): Level["places"] {
  const results = runs.flatMap(({ evidence }) => unpacked(evidence).steps ?? []);
  const reached = results.filter(
    (result) => result.kind === "placed" || (result.kind === "played" && result.stars > 0),
  );
  return Object.fromEntries(
    PATHS.flatMap((path) => {
      const ids = stepsOf(path).map(({ id }) => id);
      const place =
        ids.findLast((id) => reached.some(({ step }) => step === id)) ??
        results.find(({ step, kind }) => kind !== "tested" && ids.includes(step))?.step;
      return place ? [[path.id, place]] : [];
    }),
  );
}

export async function pupilAsNewcomer(db: Database, id: string): Promise<Newcomer> {
  const pupil = await db
    .selectFrom("pupils")
    .select(["name", "comforts", "extra_percent"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const { colour = "white", slowed = {}, plain, wardrobe } = JSON.parse(pupil.comforts) as PlayerPreferences;
  const worn = Object.entries((!plain && wardrobe?.worn) || {}).filter(([, [item]]) => item);
  const runs = await latestRuns(db, id, LATELY);
  return {
    name: shortened(pupil.name),
    look: { colour, outfit: Object.fromEntries(worn.map(([kind, [item]]) => [kind, item])) },
    level: {
      places: placesAfter(runs),
      slowness: Math.max(timesFrom(pupil.extra_percent), ...Object.values(slowed)),
    },
    strength: accuracy(totalOf(runs)) ?? USUAL_STRENGTH,
  };
}
