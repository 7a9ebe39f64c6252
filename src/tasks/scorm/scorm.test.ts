import fc from "fast-check";
import { XMLParser } from "fast-xml-parser";
import { strFromU8, strToU8, unzipSync } from "fflate";
import { Scorm12API } from "scorm-again/scorm12";
import { expect, test } from "vitest";
import { botGame, taskAt } from "../../../tests/support/hand-ins.ts";
import { inEnglish } from "../../core/message.ts";
import { GAMES } from "../../games/list.ts";
import { readSuspended, spokenName, timespan, writeSuspended } from "./data-model.ts";
import { fullMarksOf, NO_GRADE, outOfHundred } from "./grade.ts";
import { scormPackage } from "./package.ts";
import { Platform } from "./platform.ts";

const CHECK = await taskAt("#/mathmagician?mode=check&task=Check&reach=20");
const scoring = (score, finished = true) => ({ ...botGame(CHECK, 1), result: { score, finished } });

/** A visit to scorm-again, with what an earlier one left. */
function visit(task, stored = {}) {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ cmi: stored });
  const errors = [];
  const checked =
    (name) =>
    (...values) => {
      const answer = api[name](...values);
      if (api.LMSGetLastError() !== "0") errors.push([name, ...values]);
      return answer;
    };
  const calls = ["LMSInitialize", "LMSFinish", "LMSGetValue", "LMSSetValue", "LMSCommit"].map((name) => [
    name,
    checked(name),
  ]);
  const platform = Platform.open(Object.fromEntries(calls), task, fullMarksOf(task).value, () => 61_500);
  return { platform, errors, cmi: () => api.renderCMIToJSONObject().cmi };
}

test.each(GAMES.flatMap((game) => Object.keys(game.modes).map((mode) => [game.name, mode])))(
  "no call about a game of %s %s is refused",
  async (game, mode) => {
    const task = await taskAt(`#/${game}?mode=${mode}&task=T&reach=1`);
    const { platform, errors, cmi } = visit(task);
    const replay = botGame(task, 1);
    platform.count(replay);
    platform.journal(replay);
    platform.finish();
    expect(errors).toEqual([]);
    expect(cmi().core).toMatchObject({ lesson_status: "passed", exit: "suspend" });
    expect(cmi().interactions[0].id).toMatch(/^Q1(_[\w.]+)?$/);
  },
);

test.each(GAMES.map(({ name }) => name))(
  "a guardian of %s needs no score to reach: a win is full marks",
  async (game) => {
    const task = await taskAt(`#/${game}?mode=guardian&task=T`);
    const { platform, cmi } = visit(task);
    const won = botGame(task, 1);
    platform.count({ ...won, moves: won.moves.slice(0, 2), result: { score: 1, finished: false } });
    expect([platform.mark, platform.grade.status]).toEqual([0, "incomplete"]);
    platform.count(won);
    platform.finish();
    expect(cmi().core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
  },
);

test("each question is told with its answers, after those of an earlier game", () => {
  const { platform, cmi } = visit(CHECK);
  const replay = botGame(CHECK, 3);
  for (let games = 0; games < 2; games++) platform.journal(replay);
  const told = Object.values(cmi().interactions);
  expect(told).toHaveLength(50);
  expect(told.filter(({ result }) => result === "correct")).toHaveLength(2 * replay.result.score);
  for (const { id, correct_responses } of told) {
    const [, a, b] = /^Q\d+_(\d+)_times_(\d+)$/.exec(id);
    expect(correct_responses[0].pattern).toBe(String(a * b));
  }
});

test("opening and closing is no attempt, a fail can be passed later, and a pass is never lost", () => {
  let stored = {};
  const after = (replay) => {
    const { platform, cmi } = visit(CHECK, stored);
    if (replay) platform.count(replay);
    platform.finish();
    const { core, suspend_data } = cmi();
    stored = { core: { lesson_status: core.lesson_status, score: { raw: core.score.raw } }, suspend_data };
    return [core.lesson_status, core.score.raw];
  };
  expect(after()).toEqual(["incomplete", ""]);
  expect(after(scoring(5, false))).toEqual(["incomplete", "20"]);
  expect(after(scoring(19))).toEqual(["failed", "76"]);
  expect(after(scoring(20))).toEqual(["passed", "80"]);
  expect(after(scoring(1))).toEqual(["passed", "80"]);
  stored.suspend_data = "lost";
  expect(after(scoring(1))).toEqual(["passed", "80"]);
});

test("a platform that sends only changes, and loses a commit, has everything after the next", () => {
  const [set, sent, stored] = [{}, {}, {}];
  let isOffline = true;
  const api = {
    LMSInitialize: () => "true",
    LMSGetValue: () => "",
    LMSSetValue: (element, value) => ((set[element] = value), "true"),
    LMSCommit() {
      const changes = Object.fromEntries(
        Object.entries(set).filter(([element, value]) => sent[element] !== value),
      );
      Object.assign(sent, changes);
      if (!isOffline) Object.assign(stored, changes);
      return String(!isOffline);
    },
  };
  const platform = Platform.open(api, CHECK, 25, () => 0);
  platform.count(scoring(23));
  expect([platform.save(), platform.save()]).toEqual([false, false]);
  isOffline = false;
  expect(platform.save()).toBe(true);
  expect(stored).toMatchObject({ "cmi.core.lesson_status": "passed", "cmi.core.score.raw": "92" });
  expect(readSuspended(stored["cmi.suspend_data"]).grade.score).toBe(23);
});

test("a learner who failed and is in the middle of another game has not failed yet", () => {
  const { platform, cmi } = visit(CHECK);
  platform.count(scoring(19));
  platform.unfinished = "code";
  platform.finish();
  expect(cmi().core).toMatchObject({ lesson_status: "incomplete", score: { raw: "76" } });
});

test("points from a package that was replaced do not count in the new one", async () => {
  const classic = visit(await taskAt("#/mathmagician?task=Check&reach=500"));
  classic.platform.count(scoring(30));
  classic.platform.finish();
  const { suspend_data, core } = classic.cmi();
  expect(visit(CHECK, { suspend_data, core: { score: core.score } }).platform.mark).toBe(6);
});

test("a review writes nothing", () => {
  const { platform, cmi } = visit(CHECK, { core: { lesson_mode: "review" } });
  platform.count(scoring(25));
  platform.save();
  expect(cmi().core.score.raw).toBe("");
});

test("only full marks give 100", () => {
  fc.assert(
    fc.property(fc.nat(3000), fc.integer({ min: 1, max: 2000 }), (score, full) => {
      expect(outOfHundred(score, full) === 100).toBe(score >= full);
    }),
  );
});

test("suspend data stays within 4,096 characters, and keeps the grade", () => {
  fc.assert(
    fc.property(fc.integer({ min: 3900, max: 4200 }), (length) => {
      const text = writeSuspended({ task: "t", grade: NO_GRADE, run: "a".repeat(length) });
      expect(text.length).toBeLessThanOrEqual(4096);
      expect(readSuspended(text).grade).toEqual(NO_GRADE);
    }),
  );
});

test("times and names are as the standard has them", () => {
  expect([0, 59_999, 3_723_450].map(timespan)).toEqual(["0000:00:00.00", "0000:00:59.99", "0001:02:03.45"]);
  expect(["Example, Zoë", "Cher", ""].map(spokenName)).toEqual(["Zoë Example", "Cher", ""]);
});

test("a package lists exactly its files, and its title stays text", async () => {
  const title = `<b> & "$&" ]]>`;
  const task = await taskAt(`#/mathmagician?mode=check&task=${encodeURIComponent(title)}`);
  const read = async (path) =>
    strToU8(path === "assets.json" ? '["assets/a.js"]' : "<html data-classroom><body></body>");
  const { "imsmanifest.xml": xml, ...files } = unzipSync((await scormPackage(task, read)).value);
  const { manifest } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "" }).parse(
    strFromU8(xml),
  );
  expect(manifest.organizations.organization.title).toBe(title);
  expect(manifest.resources.resource.file.map(({ href }) => href).sort()).toEqual(Object.keys(files).sort());
  expect(strFromU8(files["index.html"])).toMatch(/^<html lang="en" data-package="[^"<>]+">/);
});

test("a package has the words of its one language, which is no part of its task", async () => {
  const task = await taskAt("#/mathmagician?mode=check&task=Check&reach=20&Lang=de");
  expect(task).toEqual(CHECK);
  const note =
    "Upload the zip to a learning platform, or put this folder on a web host. It cannot be played from a disk.";
  const site = {
    "assets.json": '["assets/a.js","words/de/player.json","words/fr/player.json"]',
    "words/de/player.json": JSON.stringify({ [note]: ["Lade die </script> Datei hoch."] }),
  };
  const read = async (path) => strToU8(site[path] ?? "<html><body></body>");
  const wordsIn = (files) => Object.keys(files).filter((path) => path.startsWith("words/"));

  const german = unzipSync((await scormPackage(task, read, "de")).value);
  expect(wordsIn(german)).toEqual(["words/de/player.json"]);
  expect(strFromU8(german["index.html"])).toMatch(
    /^<html lang="de" .*"Lade die \\u003c\/script> Datei hoch."/,
  );
  const english = unzipSync((await scormPackage(task, read)).value);
  expect(wordsIn(english)).toEqual([]);
  expect(strFromU8(english["index.html"])).toContain(note);
});

test("a mode with no highest score needs a goal, and a goal must be within reach", async () => {
  expect(inEnglish(fullMarksOf(await taskAt("#/mathmagician?mode=sprint&task=T")).problem)).toContain(
    "needs a score to reach",
  );
  expect(inEnglish(fullMarksOf(await taskAt("#/mathmagician?mode=check&task=T&reach=26")).problem)).toContain(
    "highest score is 25",
  );
});
