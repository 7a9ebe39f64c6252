import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { newDevice } from "../../../tests/support/device.ts";
import { CHILDREN } from "../../../tests/support/simulated-child.ts";
import { playWeeks } from "../../../tests/support/simulated-weeks.ts";
import { gameNamed } from "../../games/list.ts";
import { sparksEarned } from "../../learning/earnings.ts";

const device = await newDevice();
const { foldIntoSnapshot } = await import("./snapshots.ts");

const learner = () => device.learnerOf(device.player$.value.id);

async function afresh() {
  await device.write((writing) => writing.objectStore("learners").clear());
  return learner();
}

describe("folding", () => {
  /** Does a worker's job in this thread. Gives the list of the workers that were started. */
  function workers(work = foldIntoSnapshot) {
    const started = [];
    vi.stubGlobal(
      "Worker",
      class {
        terminate() {}
        postMessage([, profile]) {
          started.push(this);
          work(profile, (news) => this.onmessage({ data: { news } })).then(
            (result) => this.onmessage({ data: { result } }),
            () => this.onerror(),
          );
        }
      },
    );
    return started;
  }

  async function history(runs) {
    await device.wipe();
    for (let run = 0; run < runs; run++) await device.play();
    const shares = [];
    const watching = device.longFolds$.subscribe((all) => shares.push(all[device.player$.value.id]));
    stops.push(() => watching.unsubscribe());
    return shares;
  }
  const stops = [];
  afterEach(() => stops.splice(0).forEach((stop) => stop()));

  test("a short history starts no worker and shows no progress", async () => {
    const [started, shares] = [workers(), await history(40)];
    await learner();
    expect([started, shares.filter((share) => share !== undefined)]).toEqual([[], []]);
  });

  test("a long history takes one worker for all who ask, and shows its progress until it ends", async () => {
    const [started, shares] = [workers(), await history(200)];
    const [one, other] = await Promise.all([learner(), learner()]);
    expect([started.length, one]).toEqual([1, other]);
    expect([...new Set(shares)]).toEqual([undefined, 0, 0.25, 0.5, 0.75, 0.98]);
    expect(shares.at(-1)).toBeUndefined();
  });

  test("goes on in the page from where a worker failed", async () => {
    workers((profile) =>
      foldIntoSnapshot(profile, (share) => {
        if (share >= 0.5) throw new Error("stopped");
      }),
    );
    const shares = await history(200);
    const found = await learner();
    expect([...new Set(shares)]).toEqual([undefined, 0, 0.75, 0.98]);
    expect(found).toEqual(await afresh());
  });

  test("ends, though another tab drops its snapshot after every batch", async () => {
    await history(200);
    let batches = 0;
    await foldIntoSnapshot(device.player$.value.id, () => {
      if (++batches < 10) void device.write((writing) => writing.objectStore("learners").clear());
    });
    expect(batches).toBe(1);
  });

  test("counts an older and a newer run that arrive meanwhile", async () => {
    const arriving = [{}, { at: 0 }];
    workers((profile) =>
      foldIntoSnapshot(profile, () => arriving.length > 0 && device.play(arriving.shift())),
    );
    await history(200);
    const found = await learner();
    expect([arriving, 0 in found.days || (-1) in found.days]).toEqual([[], true]);
    expect(found).toEqual(await afresh());
  });
});

describe("rewards", () => {
  // The same steps, on two devices on the same day.
  const replays = [CHILDREN.weak, CHILDREN.middling]
    .flatMap((child, seed) => playWeeks(child, 1, { seed: seed + 1 }).replays.slice(0, 7))
    .map((replay, index) => ({ ...replay, id: `game-${index}` }));

  async function add(some, profile = device.player$.value.id) {
    for (const replay of some)
      await device.saveRun(device.toStored(gameNamed(replay.game), { profile, replay }));
  }

  test("are the same on every device, in whatever order the runs arrived and were looked at", async () => {
    await device.wipe();
    await add(replays);
    const { earnings } = await learner();
    expect(sparksEarned(earnings)).toBeGreaterThan(0);
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(replays, { minLength: replays.length }), async (arriving) => {
        await device.wipe();
        for (const replay of arriving) await add([replay]).then(learner);
        expect((await learner()).earnings).toEqual(earnings);
      }),
      { numRuns: 4 },
    );
  });
});
