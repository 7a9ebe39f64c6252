import { expect, test } from "vitest";
import { newDevice } from "../../../tests/support/device.ts";

const device = await newDevice();
const { keepChoices } = await import("./chosen-options.ts");
const { eraseHandIns } = await import("./collection.ts");
const { setHandInName } = await import("./hand-in-names.ts");
const { seat$, unsent$ } = await import("./live-seat.ts");

/** Leaves something of theirs in every place that keeps anything by player. */
async function use(id, name) {
  const profile = { id, name, colour: "white" };
  await device.saveProfile(profile);
  device.player$.next(profile);
  const run = await device.play();
  await device.write(async (writing) => {
    await writing.objectStore("learners").put({ profile: id, through: 9e12 });
    device.keepSpare({ ...(await writing.objectStore("runs").get(run)), id: `spare-of-${id}` });
  });
  setHandInName(id, name);
  keepChoices(id, "simon", { speed: { value: "fast" } });
  seat$.next({ ...seat$.value, room: `room-of-${id}` });
  unsent$.next({ ...unsent$.value, [`round-of-${id}`]: { profile: id, moves: [] } });
  return run;
}

/** The stores and keys that hold the text. */
async function placesWith(text) {
  const stores = await device.read([], (database) =>
    Promise.all(
      [...database.objectStoreNames].map(async (name) => [
        name,
        JSON.stringify([await database.getAllKeys(name), await database.getAll(name)]),
      ]),
    ),
  );
  return [...stores, ...Object.entries(device.local)]
    .filter(([, held]) => held.includes(text))
    .map(([place]) => place);
}

test.each(["ada-1", "pupil-ada-1"])(
  "deleting %s leaves nothing of theirs, and all of another's",
  async (id) => {
    await device.wipe();
    await use("ben-1", "Ben Marrow");
    const run = await use(id, "Ada Quill");
    const bens = await placesWith("ben-1");
    expect(bens).toHaveLength(7);
    await device.deleteProfile(id);
    for (const text of [id, "Ada Quill", run]) expect(await placesWith(text)).toEqual([]);
    expect(await placesWith("ben-1")).toEqual(expect.arrayContaining(bens));
  },
);

test("what a player left under an earlier name goes with them", async () => {
  await device.wipe();
  await use("earlier-1", "Addy");
  await use("ada-2", "Ada Quill");
  await device.joinProfiles("earlier-1", device.player$.value);
  await device.deleteProfile("ada-2");
  expect([await placesWith("earlier-1"), await placesWith("Addy")]).toEqual([[], []]);
});

test("erasing a pupil's hand-ins takes the spellings of their name too", async () => {
  await device.wipe();
  await device.write(async (writing) => {
    const joins = [
      ["Addy", "Ada"],
      ["Benny", "Ben"],
    ];
    await writing.objectStore("tasks").put({ id: "sums", savedAt: 0, joins });
    for (const [name] of joins) await writing.objectStore("handIns").put({ id: name, name, task: "sums" });
  });
  await eraseHandIns(["Addy"]);
  expect([await placesWith("Ad"), await placesWith("Benny")]).toEqual([[], ["handIns", "tasks"]]);
});
