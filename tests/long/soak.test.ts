import { setTimeout as sleep } from "node:timers/promises";
import { button, falling, keys, keysFor, mounted, open, phase, wait } from "../browser/drivers.ts";
import { expect, go, test } from "../browser/fixtures.ts";
import { withLiveRoom } from "../support/live-room.ts";
import { SEVENS } from "../support/live-players.ts";
import { storeLongHistory } from "../support/long-history.ts";
import { PLACES } from "./places.ts";

const MINUTES = Number(process.env.SOAK_MINUTES ?? 60);

const PAD_KEYS = { green: "1", red: "2", yellow: "3", blue: "4" };

async function playFalling(page, seconds, restart) {
  for (let second = 0; second < seconds; second += 2) {
    await wait(page, 2000);
    const [oldest] = await falling(page);
    if (second % 50 === 48) await restart();
    else if (second % 20 === 18) await keys(page, "Escape", "Escape", "7", "Enter", "Backspace");
    else if (oldest) await keys(page, ...keysFor(oldest));
  }
}

async function playSimon(page, seconds) {
  await keys(page, "Enter", "Enter");
  let series = [];
  for (let millis = 0; millis < seconds * 1000; millis += 280) {
    await wait(page, 280);
    const [now, lit] = await page.evaluate(() =>
      ["phase", "lit"].map((mark) => {
        const { phase, pad } = document.querySelector(`[data-${mark}]`)?.dataset ?? {};
        return phase ?? pad;
      }),
    );
    if (now === "listening") await keys(page, ...series.filter(Boolean).map((pad) => PAD_KEYS[pad]));
    if (now !== "showing") series = [];
    else if (millis > 0 && lit !== series.at(-1)) series.push(lit);
  }
}

async function show(page, place) {
  const old = await page.locator("main").elementHandle();
  await page.evaluate((value) => (location.hash = value), `#/${place}`);
  await old.waitForElementState("hidden");
  await old.dispose();
  await mounted(page);
}

/** A long fold, and a moment in every other place. */
async function lookAround(page) {
  await foldAgain(page);
  for (const place of Object.values(PLACES).flat()) {
    await show(page, place.replace("RUN", "run-0"));
    if (await page.locator("[data-game]").count()) {
      await keys(page, "Enter");
      await wait(page, 3500);
      await keys(page, "1", "Enter");
    } else await keys(page, "PageDown");
  }
  await show(page, "mathmagician?mode=sprint&operations=multiply&multiply=7-7,8-8&lang=en");
  await keys(page, "Enter", "4", "9");
  await button(page, "End Game").click();
  await wait(page, 1000);
  for (const [name, mark] of [
    ["Why", "explanation"],
    ["Analysis", "analysis"],
  ]) {
    await button(page, name).first().click();
    await expect(page.locator(`[data-${mark}]`)).toBeVisible();
    await keys(page, "Escape");
  }
}

/** Without its snapshot, the whole history goes to a worker again. */
async function foldAgain(page) {
  await page.evaluate(async () => {
    const request = indexedDB.open("nibble-arcade");
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.transaction("learners", "readwrite").objectStore("learners").clear();
    request.result.close();
  });
  await Promise.all([page.waitForEvent("worker"), go(page, "#/progress", "Progress")]);
  await expect.poll(() => page.workers().length, { timeout: 60_000 }).toBe(0);
}

/** Five minutes of play, with pauses, mistakes, restarts and every page. */
async function lesson(page) {
  await go(page, "#/mathmagician", "MathMagician");
  await keys(page, "Enter");
  await playFalling(page, 140, async () => {
    await page.click("[title='End Game']");
    await wait(page, 1000);
    await keys(page, "Enter");
  });
  expect(await phase(page)).toBe("playing");
  await go(page, "#/flippy-bit", "Flippy Bit");
  await playFalling(page, 130, () => keys(page, "r"));
  await go(page, "#/simon", "Simon");
  await playSimon(page, 30);
  for (const name of ["Scores", "Progress", "Lists", "Daily", "Settings"])
    await go(page, `#/${name.toLowerCase()}`, name);
  await go(page, "#/", "Nibble Arcade");
}

/** The bytes of the heap, apart from those of the machine code that the engine compiles as it warms up. */
async function heapOf(devtools) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", collect);
  const { nodes, snapshot } = JSON.parse(chunks.join(""));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const sizes = { heap: 0, code: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[nodes[at]];
    sizes[type === "code" ? "code" : "heap"] += nodes[at + fields.indexOf("self_size")];
  }
  return sizes;
}

async function settledMetrics(devtools) {
  // Sounds end in real time, and a node goes only some collections after its sound.
  for (let round = 0; round < 5; round++) {
    await sleep(700);
    await devtools.send("HeapProfiler.collectGarbage");
  }
  const { metrics } = await devtools.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** Always at the same moment of the same run, with boxes falling and music playing. */
async function census(page, devtools) {
  await go(page, "#/mathmagician?seed=1", "MathMagician");
  await keys(page, "Enter");
  await wait(page, 5000);
  const { Nodes, JSEventListeners, AudioHandlers } = await settledMetrics(devtools);
  const animations = await page.evaluate(() => document.getAnimations().length);
  const sizes = await heapOf(devtools);
  await go(page, "#/", "Nibble Arcade");
  return {
    nodes: Nodes,
    listeners: JSEventListeners,
    audio: AudioHandlers,
    animations,
    ...sizes,
  };
}

test("an hour of play leaves no more behind than five minutes do", async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await open(page, "#/nowhere");
  await storeLongHistory(page, 60);
  await lookAround(page);
  await lesson(page);
  const early = await census(page, devtools);
  for (let minutes = 5; minutes < MINUTES; minutes += 5) {
    if (minutes % 20 === 5) await lookAround(page);
    await lesson(page);
  }
  const late = await census(page, devtools);
  console.table({ "5 minutes": early, [`${MINUTES} minutes`]: late });

  expect(Math.min(...Object.values(early))).toBeGreaterThan(0);
  expect({ ...late, heap: 0, code: 0 }).toEqual({ ...early, heap: 0, code: 0 });
  expect(late.heap / early.heap).toBeLessThan(1.1);
});

test("five rounds of a live game leave no more behind than two do", async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await withLiveRoom(async ({ url, teacher, room }) => {
    async function play(rounds) {
      for (let round = 0; round < rounds; round++) {
        await teacher(`PUT /live/${room.id}/round`, { ...SEVENS, style: "together" });
        await teacher(`POST /live/${room.id}/start`);
        await expect.poll(() => falling(page), { timeout: 20_000 }).toHaveLength(1);
        await keys(page, ...keysFor((await falling(page))[0]));
        await teacher(`POST /live/${room.id}/end`);
        await expect(page.locator("[data-phase=playing]")).toHaveCount(0, { timeout: 20_000 });
      }
      await teacher(`PUT /live/${room.id}/round`, { ...SEVENS, style: "together" });
      await page.getByText("Find your Nib").waitFor();
      const { Nodes, JSEventListeners } = await settledMetrics(devtools);
      return { Nodes, JSEventListeners };
    }
    await page.goto(`${url}#/join?code=${room.code}`);
    await button(page, "Join").click();
    await page.getByText("Find your Nib").waitFor();
    const early = await play(2);
    const late = await play(3);
    expect(late.JSEventListeners).toBe(early.JSEventListeners);
    // A few nodes come and go. One game that stayed behind would be over a hundred.
    expect(late.Nodes).toBeLessThan(early.Nodes + 20);
  });
});
