import { readdir, readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { findEngines } from "../../scripts/engines.ts";
import { writeBackups } from "../../src/files/backup.ts";
import { keysFor } from "../browser/drivers.ts";
import { digestOf } from "../support/digest.ts";
import { handedIn } from "../support/hand-ins.ts";
import { withLiveRoom } from "../support/live-room.ts";
import { longHistory, VETERAN } from "../support/long-history.ts";
import { packageHost } from "../support/scorm-package.ts";
import { LAUNCHERS } from "./engines.ts";
import { eventsOf } from "./events.ts";

/** This is loopback too, but no browser trusts it: to a page it is plain HTTP from another machine. */
const untrusted = (url) => url.replace("127.0.0.1", "[::ffff:127.0.0.1]");

const GLANCES = [
  "path/numbers",
  "path/bits",
  "path/memory",
  "mathmagician?mode=path&step=change&help=on",
  "flippy-bit?mode=guardian",
  "flippy-bit?mode=paper",
  "simon?task=Memory",
  "flippy-bit?embed=",
  "castle",
  "week",
  "board?tables=7",
  "path/numbers?lang=ar",
];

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

    /** Presses the first button that says this, from the keyboard. */
    async function choose(words) {
      const found = `[...document.querySelectorAll("button")].find((one) => (one.getAttribute("aria-label") ?? one.textContent).trim().startsWith("${words}"))`;

      await expect
        .poll(() => engine.evaluate(`(${found}?.focus(), document.activeElement === ${found})`), {
          timeout: 20_000,
        })
        .toBe(true);
      // An end screen takes no Enter while it is arriving.
      await expect
        .poll(() => engine.evaluate(`${found}.closest("section")?.getAnimations().length ?? 0`))
        .toBe(0);
      await engine.press("Enter");
    }

    function giveFile(text) {
      return engine.evaluate(`((input, files) => {
        files.items.add(new File([${JSON.stringify(text)}], "file.txt"));
        input.files = files.files;
        input.dispatchEvent(new Event("change", { bubbles: true }));
      })(${find("input[type=file]")}, new DataTransfer())`);
    }

    async function visit(hash, title, site = process.env.ARCADE_URL) {
      // An engine may load the page afresh, and its faults would go with it.
      expect(await engine.evaluate("window.faults ?? []")).toEqual([]);
      await engine.open(untrusted(site) + hash);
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

    test("a miss is explained and analysed, and paths, rewards and the teacher's tools open without an error", async () => {
      await visit("#/mathmagician?mode=sprint&operations=multiply&multiply=7-7,8-8", /^MathMagician/);
      await phase().toBe("waiting");
      for (const key of ["Enter", "4", "9"]) await engine.press(key);
      await click("[title='End Game']");
      for (const [words, mark] of [
        ["Why", "explanation"],
        ["Analysis", "analysis"],
      ]) {
        await choose(words);
        await seen(`[data-${mark}]`).toEqual(expect.stringMatching(/\d/));
        await engine.evaluate(`${find("dialog[open]")}.close()`);
      }
      for (const place of GLANCES) {
        await engine.evaluate(`void (${find("main")}.dataset.old = "", location.hash = "#/${place}")`);
        await seen("main:not([data-old]):not(:has(> progress))", "isConnected").toBe(true);
        expect(await read("title"), place).not.toMatch(/tripped|not load|Nothing here|link/);
      }
      expect(await read("html", "dir")).toBe("rtl");
      expect(await engine.evaluate("faults")).toEqual([]);
    });

    test("workers check a hand-in, and read and fold a long history", async () => {
      await engine.open("about:blank");
      await visit("#/collect?lang=en", /Nibble/);
      await engine.evaluate(`void (window.results = 0, window.Worker = class extends Worker {
        constructor(...input) {
          super(...input);
          this.addEventListener("message", ({ data }) => (results += "result" in data));
        }
      })`);
      await seen("input[type=file]", "isConnected").toBe(true);
      await giveFile((await handedIn("#/mathmagician?mode=check&task=Friday", "Sam Sample")).link);
      await seen("main").toContain("Friday");
      await engine.evaluate(`void (location.hash = "#/settings")`);
      await seen("title").toMatch(/^Settings/);
      const volumes = { muted: false, effects: 50, music: 50 };
      await giveFile(
        writeBackups({ profiles: [VETERAN], current: VETERAN.id, volumes, runs: longHistory(60) })[0].join(
          "",
        ),
      );
      await seen("main").toContain("Restored 60 games");
      expect(await engine.evaluate("[results, faults]")).toEqual([3, []]);
    });

    test("a SCORM package plays its task", async () => {
      const host = await packageHost();
      try {
        await visit("", /MathMagician/, host.url);
        await choose("Start Game");
        for (const key of keysFor(await oldest("equation"))) await engine.press(key);
        await score().toBe("10");
      } finally {
        await engine.open("about:blank");
        await host.close();
      }
    });

    test("a guest joins a live game, and their answer reaches the room", () =>
      withLiveRoom(async ({ url, teacher, room }) => {
        await engine.open(`${url}#/join?code=${room.code}`);
        await choose("Join");
        await seen("body").toContain("Find your Nib");
        await teacher(`POST /live/${room.id}/start`);
        await phase().toBe("playing");
        await seen("[data-equation]", "dataset.equation").not.toBeNull();
        for (const key of keysFor(await read("[data-equation]", "dataset.equation"))) await engine.press(key);
        await expect
          .poll(async () => (await teacher(`GET /live/${room.id}`)).json.players)
          .toMatchObject([{ score: 1 }]);
      }));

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
