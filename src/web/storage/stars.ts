import { read, startingWith } from "./database.ts";
import { unsaved } from "./saving.ts";

/** The most stars won on each level. It reads one key for each level and number of stars, however many runs there are. */
export async function bestStars(profile: string, game: string): Promise<ReadonlyMap<number, number>> {
  const awards = [...unsaved.values()]
    .flatMap((run) => run.awards ?? [])
    .filter(([who, what]) => who === profile && what === game);
  await read(undefined, async (database) => {
    const index = database.transaction("runs").store.index("byAward");
    let cursor = await index.openKeyCursor(startingWith(profile, game), "nextunique");
    for (; cursor; cursor = await cursor.continue()) awards.push(cursor.key);
  });
  return new Map(awards.sort((a, b) => a[3] - b[3]).map(([, , level, stars]) => [level, stars]));
}
