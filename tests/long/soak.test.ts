import { setTimeout as sleep } from "node:timers/promises";
import { falling, keys, keysFor, open, phase, wait } from "../browser/drivers.ts";
import { expect, go, test } from "../browser/fixtures.ts";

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

/** Always at the same moment of the same run, with boxes falling and music playing. */
async function census(page, devtools) {
  await go(page, "#/mathmagician?seed=1", "MathMagician");
  await keys(page, "Enter");
  await wait(page, 5000);
  // Sounds end in real time, and a node goes only some collections after its sound.
  for (let round = 0; round < 5; round++) {
    await sleep(700);
    await devtools.send("HeapProfiler.collectGarbage");
  }
  const { metrics } = await devtools.send("Performance.getMetrics");
  const { Nodes, JSEventListeners, AudioHandlers } = Object.fromEntries(
    metrics.map(({ name, value }) => [name, value]),
  );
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
  await open(page, "#/");
  await lesson(page);
  const early = await census(page, devtools);
  for (let minutes = 5; minutes < 60; minutes += 5) await lesson(page);
  const late = await census(page, devtools);
  console.table({ "5 minutes": early, "60 minutes": late });

  expect(Math.min(...Object.values(early))).toBeGreaterThan(0);
  expect({ ...late, heap: 0, code: 0 }).toEqual({ ...early, heap: 0, code: 0 });
  expect(late.heap / early.heap).toBeLessThan(1.1);
});
