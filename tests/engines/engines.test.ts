import { readdir, readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { findEngines } from "../../scripts/engines.ts";
import { keysFor } from "../browser/drivers.ts";
import { digestOf } from "../support/digest.ts";
import { LAUNCHERS } from "./engines.ts";
import { eventsOf } from "./events.ts";

/** This is loopback too, but no browser trusts it: to a page it is plain HTTP from another machine. */
const untrusted = (url) => url.replace("127.0.0.1", "[::ffff:127.0.0.1]");

for (const [name, program] of Object.entries(findEngines()))
  test.describe(name, () => {
    test.skip(!program && !process.env.NO_SKIPS, `${name} is not installed`);
    test.describe.configure({ mode: "serial" });

    let engine;
    test.beforeAll(async () => {
      expect(program, `${name} is installed`).toBeDefined();
      engine = await LAUNCHERS[name](program);
    });
    test.afterAll(() => engine?.close());

    const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
    const read = (selector, part = "textContent") => engine.evaluate(`${find(selector)}?.${part} ?? null`);
    const seen = (selector, part) =>
      expect.poll(() => read(selector, part), { timeout: 20_000, intervals: [25] });
    const phase = () => seen("[data-game]", "dataset.phase");
    const score = () => seen("[data-testid=score]");

    async function click(selector) {
      await seen(selector, "isConnected").toBe(true);
      const { x, y, width, height } = await read(selector, "getBoundingClientRect().toJSON()");
      await engine.click(x + width / 2, y + height / 2);
    }

    async function visit(hash, title) {
      await engine.open(untrusted(process.env.ARCADE_URL) + hash);
      await seen("title").toMatch(title);
      await engine.evaluate(
        `void (window.faults ??= (addEventListener("error", ({ message }) => faults.push(message)),
           addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason))), []))`,
      );
    }

    async function oldest(kind) {
      const [selector, part] = [`[data-${kind}]:not([data-done])`, `dataset.${kind}`];
      await seen(selector, part).not.toBeNull();
      const top = await read(selector, "getBoundingClientRect().y");
      await seen(selector, "getBoundingClientRect().y").toBeGreaterThan(top + 5);
      return read(selector, part);
    }

    test("Simon is played by mouse and keys, over plain HTTP", async () => {
      // A page with nothing on it first, so that the listeners for errors are there when each game loads.
      await visit("#/nowhere", /^Nothing here/);
      await visit("#/simon", /^Simon/);
      expect(await engine.evaluate("isSecureContext")).toBe(false);
      await click("[role=switch]");
      await engine.press("Enter");
      for (const round of [1, 2]) {
        await phase().toBe("showing");
        await phase().toBe("listening");
        const said = (await read("[role=log]")).match(/Green|Red|Yellow|Blue/g).slice(-round);
        for (const pad of said)
          await (round === 1
            ? click(`[aria-label=${pad}]`)
            : engine.press({ Green: "q", Red: "w", Yellow: "a", Blue: "s" }[pad]));
        await score().toBe(String(round));
      }
    });

    test("Flippy Bit's targets fall, and are hit by keys and mouse", async () => {
      await visit("#/flippy-bit", /^Flippy/);
      for (const key of keysFor(await oldest("target"))) await engine.press(key);
      await score().toBe("1");
      for (const key of keysFor(await oldest("target"))) await click(`[aria-keyshortcuts="${key}"]`);
      await score().toBe("2");
    });

    test("MathMagician's boxes fall, and are answered by keys and mouse", async () => {
      await visit("#/mathmagician", /^MathMagician/);
      await engine.press("Enter");
      for (const key of keysFor(await oldest("equation"))) await engine.press(key);
      await score().toBe("10");
      for (const key of keysFor(await oldest("equation")).slice(0, -1)) await engine.press(key);
      await click("[type=submit]");
      await score().toBe("20");
      await click("[title='End Game']");
      await phase().toBe("ended");
    });

    test("the runs are kept, and every other page opens without an error", async () => {
      for (const page of ["Progress", "Lists", "Daily", "Settings", "Scores"])
        await visit(`#/${page.toLowerCase()}`, new RegExp(`^${page}`));
      await seen("[data-run] a", "hash").toMatch(/^#\/replay/);
      const replay = await read("[data-run] a", "hash");
      await visit(replay.replace("replay", "share"), /^Challenge/);
      await seen("textarea", "value").toContain("?challenge=");
      await visit(`#${(await read("textarea", "value")).split("#")[1]}`, /^MathMagician/);
      await seen("[aria-label=Challenge]").toContain("Beat 20");
      expect(await engine.evaluate("faults")).toEqual([]);

      await engine.open("about:blank");
      await visit("#/scores", /^Scores/);
      await seen("main", "querySelectorAll('[data-run]').length").toBe(3);
    });

    test("every golden replay gives the same events as in Node.js", async () => {
      const lib = { entry: "tests/engines/events.ts", formats: ["iife"], name: "Rules" };
      const [{ output }] = await build({
        configFile: false,
        logLevel: "error",
        build: { lib, write: false },
      });
      await engine.open("about:blank");
      await engine.evaluate(`void (window.Rules = (() => { ${output[0].code}; return Rules; })())`);
      const golden = JSON.parse(await readFile("tests/frozen/golden.json", "utf8"));
      const files = await readdir("tests/frozen/replays");
      expect(files).toHaveLength(Object.keys(golden).length);
      for (const file of files) {
        const text = await readFile(`tests/frozen/replays/${file}`, "utf8");
        const events = await engine.evaluate(`Rules.eventsOf(${JSON.stringify(text)})`);
        const { kinds, digest } = golden[file.replace(".json", "")];
        expect(events === eventsOf(text), file).toBe(true);
        expect(digestOf(JSON.parse(events), kinds), file).toBe(digest);
      }
    });
  });
