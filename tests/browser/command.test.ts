// The command needs the production build, so it is tested beside the pages.
import { copyFileSync, existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "@playwright/test";
import { run, serving } from "../support/command.ts";
import { workbook } from "../support/workbook.ts";
import { handedIn } from "../support/hand-ins.ts";

const BIN = "bin/nibble.js";
const SIMON = "tests/frozen/replays/simon.json";
const nibble = (...args) => run(process.execPath, [BIN, ...args]);

function scratch(name, contents) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

test("verify prints a line for each file, and fails if any is refused", () => {
  expect(nibble("verify", SIMON)).toEqual({
    status: 0,
    stdout: `${SIMON}: valid, simon classic, score 20\n`,
    stderr: "",
  });
  const edited = scratch("edited.json", readFileSync(SIMON, "utf8").replace('"score":20', '"score":21'));
  const huge = scratch("huge.json", "");
  truncateSync(huge, 5_000_000);
  const { status, stdout, stderr } = nibble("verify", edited, SIMON, huge, "missing.json", "docs", "--json");
  expect(status).toBe(1);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { valid: false, game: "simon", mode: "classic", score: null, cause: "mismatch" },
    { valid: true, game: "simon", mode: "classic", score: 20 },
    { valid: false, cause: "too-large" },
    { valid: false, problem: "It cannot be read: there is no such file." },
    { valid: false, problem: "It cannot be read: it is a folder." },
  ]);
  expect(stderr.trim().split("\n")).toHaveLength(4);
});

test("questions prints a list as it was understood, and fails only if none was read", () => {
  const list = scratch("list.csv", "Question;Answer\n0,5 x 3;\n6 x 7;43\n");
  const message = "Row 3: 6 × 7 is 42, but the list says 43. Fix the answer or leave it empty.";
  expect(nibble("questions", list)).toEqual({ status: 0, stdout: "0.5 × 3\t1.5\n", stderr: `${message}\n` });
  const sheet = scratch("list.xlsx", workbook({ A: [["2 - 9", -7], [], ["6 x 7", 43]] }));
  expect(JSON.parse(nibble("questions", sheet, "--json").stdout)).toEqual({
    questions: [{ text: "2 − 9", answer: "-7" }],
    problems: [{ row: 3, message }],
    skipped: [],
  });
  for (const [file, words] of [
    [scratch("words.txt", "Hello"), "no question"],
    ["missing.txt", "no such file"],
  ])
    expect(nibble("questions", file)).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(words),
    });
});

test("a file that could mean two things names the flag that settles it", () => {
  const list = scratch(
    "unclear.csv",
    "Question,Option 1,Option 2,Option 3,Correct\nCost of a pen,£4,£3,£2,2",
  );
  expect(nibble("questions", list)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Use --correct"),
  });
  expect(JSON.parse(nibble("questions", list, "--correct", "position", "--json").stdout)).toEqual({
    questions: [{ text: "Cost of a pen", answer: "£3", kind: "choice", choices: ["£4", "£3", "£2"] }],
    problems: [],
    skipped: [{ row: 1, why: "It holds the headings." }],
  });
  expect(nibble("questions", list, "--correct", "value", "--to", "gift").stdout).toContain("{~£4 ~£3 =£2}");
  expect(nibble("questions", list, "--correct", "guess").status).toBe(2);

  const users = scratch("users.csv", "sourcedId,givenName,familyName\nu1,Ann,Oak\nu2,Hesper,Vantry");
  const roles = scratch("others.csv", "userSourcedId,role\nu1,student\nu2,teacher");
  expect(nibble("roster", users).stderr).toContain("Use --roles");
  expect(nibble("roster", users, "--roles", roles).stdout).toBe("Ann Oak\n");
});

test("marks prints each pupil's best, and a bad row or file costs no other", async () => {
  const task = "#/mathmagician?mode=check&task=Friday";
  const [ada, ben] = [await handedIn(task, "Ada"), await handedIn(task, "Ben", 2)];
  const form = scratch("form.csv", `Time,Link\n1,${ada.link}\n2,${ben.link.slice(0, -9)}\n`);
  const { status, stdout, stderr } = nibble("marks", form, "missing.txt");
  expect([status, stdout]).toEqual([0, `Ada\tFriday\t${ada.score}\n`]);
  expect(stderr).toMatch(/form\.csv, row 3: This link is cut off/);
  expect(stderr).toMatch(/missing\.txt: .*no such file/);
  expect(nibble("marks", form, "--task", task.replace("Friday", "Monday"))).toMatchObject({
    status: 1,
    stdout: "",
  });
});

test("a package, a task or a framing site that makes no sense is wrong usage", () => {
  const zip = test.info().outputPath("sprint.zip");
  for (const [args, words] of [
    [["scorm", "#/mathmagician?mode=sprint", zip], "--goal"],
    [["scorm", "#/mathmagician?mode=check", zip, "--goal", "26"], "highest score is 25"],
    [["scorm", "#/mathmagician?mode=check", zip, "--goal", "80%"], "for 80% use --goal 20"],
    [["scorm", "#/simon", "simon.txt"], "must end in .zip"],
    [["marks", SIMON, "--task", "#/simon"], "names no work"],
    [["serve", "--frame-origins", "*"], "not a site’s address"],
  ])
    expect(nibble(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  expect(existsSync(zip)).toBe(false);
});

test("wrong usage exits with 2 and says what is wrong", () => {
  for (const [args, words] of [
    [["play"], 'no command "play"'],
    [["verify"], "at least one"],
    [["export"], "one folder"],
    [["questions"], "one file"],
    [["--port", "80x"], "--port must be"],
    [["--host="], "--host needs"],
    [["--prot", "1"], "--prot"],
    [["export", "x", "--json"], "no option --json"],
  ])
    expect(nibble(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
  expect(nibble("--version").stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  expect(nibble("--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("not that a person made them"),
  });
});

test("export writes the site, again and again, but never over another site", () => {
  const folder = test.info().outputPath("new/site");
  expect([nibble("export", folder).status, nibble("export", folder).status]).toEqual([0, 0]);
  expect(existsSync(`${folder}/worker.js`)).toBe(true);
  const theirs = scratch("school/index.html", "Our school");
  expect(nibble("export", dirname(theirs))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("another site"),
  });
  expect(readFileSync(theirs, "utf8")).toBe("Our school");
});

test("a copy that was never built says so", () => {
  const copy = scratch("bin/nibble.mjs", "");
  copyFileSync(BIN, copy);
  expect(run(process.execPath, [copy])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("has not been built"),
  });
});

test("a busy port is named if it was asked for, and passed over if it was not", async () => {
  const first = await serving(BIN, []);
  const second = await serving(BIN, ["serve"]);
  const asked = nibble("--port", new URL(first.url).port);
  first.stop();
  second.stop();
  expect(second.url).not.toBe(first.url);
  expect(second.output).toContain("Port 1978 is in use");
  expect(asked).toMatchObject({ status: 1, stderr: expect.stringContaining("the port is in use") });
});

test("the server compresses, caches what lasts, sends a strict policy and serves nothing else", async ({
  baseURL,
}) => {
  const get = (path, options = {}) => fetch(baseURL + path, { redirect: "manual", ...options });
  const page = await get("");
  expect(Object.fromEntries(page.headers)).toMatchObject({
    "cache-control": "no-cache",
    "content-encoding": "gzip",
    "content-security-policy": expect.stringMatching(/^default-src 'none'; script-src 'self'; (?!.*unsafe)/),
    "x-content-type-options": "nosniff",
  });
  const unchanged = await get("", { headers: { "If-None-Match": page.headers.get("etag") } });
  expect(unchanged.status).toBe(304);
  const script = await get(/assets\/[\w-]+\.js/.exec(await page.text())[0]);
  expect([script.headers.get("cache-control"), script.headers.get("content-encoding")]).toEqual([
    "public, max-age=31536000, immutable",
    "gzip",
  ]);
  for (const path of ["assets/gone.js", "..%2fnode/cli.js", "%00", "%"]) {
    const { status, headers } = await get(path);
    expect([status, headers.get("cache-control")], path).toEqual([404, "no-cache"]);
  }
  expect((await get("", { method: "POST" })).status).toBe(405);
  expect((await get("simon?seed=1", { headers: { Accept: "text/html" } })).headers.get("location")).toBe(
    "/#/simon?seed=1",
  );
});
