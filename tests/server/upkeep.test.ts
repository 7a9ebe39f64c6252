// What a technician does, and the slips that they make.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { sql } from "kysely";
import { dice } from "../../src/core/random.ts";
import { caller, nibble, PASSWORD, startServer } from "../support/classroom.ts";
import { atTerminal, hasTerminal } from "../support/terminal.ts";
import { expect, test } from "./fixtures.ts";
import { addRuns } from "./many-runs.ts";

const NEW_PASSWORD = "another long password";
const signIn = async (server, name, password) =>
  (await caller(server)("POST /teacher/sign-in", { name, password })).status;

test.describe("at a terminal", () => {
  test.skip(!hasTerminal && !process.env.NO_SKIPS, "There is no `script` to stand in for a terminal");

  test("add-teacher asks before it replaces a password", async ({ server, teacher, storage }) => {
    const add = (name, ...answers) => atTerminal(["classroom", "add-teacher", name, ...storage], answers);
    for (const answers of [[""], ["n"], [], ["y"]]) {
      const { status, screen } = await add("teacher", ...answers);
      expect(screen).toMatch(/^Teacher already has an account.*Nothing was changed/s);
      expect([status, (await teacher("GET /teacher")).status]).toEqual([1, 200]);
    }
    const { status, screen } = await add("teacher", "y", NEW_PASSWORD, NEW_PASSWORD);
    expect([status, await signIn(server, "Teacher", NEW_PASSWORD)]).toEqual([0, 200]);
    expect(screen).not.toContain(NEW_PASSWORD);
    expect((await add("Colleague", PASSWORD, PASSWORD)).screen).toMatch(/^Password:.*Added the teacher/s);
  });

  test("add-teacher asks before it makes a database", async ({ kind, storage, folder }) => {
    const where = kind === "sqlite" ? ["--data", join(folder, "elsewhere")] : storage;
    const add = (...answers) => atTerminal(["classroom", "add-teacher", "Ms Smith", ...where], answers);
    expect(await add("")).toEqual({
      status: 1,
      screen: expect.stringMatching(/^There is no class database.*Nothing was changed/s),
    });
    expect(existsSync(join(folder, "elsewhere"))).toBe(false);
    expect(await add("yes", PASSWORD, PASSWORD)).toEqual({
      status: 0,
      screen: expect.stringMatching(/^There is no class database.*Added.*database is new/s),
    });
  });
});

test("with piped input add-teacher asks nothing, and says when the database is new", ({ storage }) => {
  const add = (name) => nibble(["classroom", "add-teacher", name, ...storage], PASSWORD);
  expect([add("Ms Smith"), add("Mr Jones"), add("ms smith")]).toMatchObject(
    [/^Added the teacher Ms Smith.*\nThat database is new/, /^Added.*\n$/, /^Changed the password.*\n$/].map(
      (words) => ({ status: 0, stderr: "", stdout: expect.stringMatching(words) }),
    ),
  );
});

test("the server says when its database is new", async ({ server, start }) => {
  expect(server.output()).toContain("database is new");
  expect((await start()).output()).not.toContain("database is new");
});

test("a computer for which SQLite has no build is told to use PostgreSQL", ({ kind, storage }) => {
  test.skip(kind !== "sqlite", "PostgreSQL needs no build");
  const otherChip = process.arch === "arm64" ? "x64" : "arm64";
  const pretend = `data:text/javascript,Object.defineProperty(process, "arch", { value: "${otherChip}" })`;
  const args = ["--import", pretend, "bin/nibble.js", "classroom", "add-teacher", "Ms Smith", ...storage];
  const env = { ...process.env, FORCE_COLOR: undefined };
  expect(spawnSync(process.execPath, args, { input: PASSWORD, encoding: "utf8", env })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no build of SQLite .* use PostgreSQL with --database\.\n$/),
  });
});

test("a server whose folder is read-only answers 503, and recovers when it is writable", async ({
  kind,
  server,
  teacher,
  storage,
}) => {
  test.skip(kind !== "sqlite" || process.platform === "win32", "It needs SQLite and chmod");
  const chmod = (mode) => execFileSync("chmod", ["-R", mode, storage[1]]);
  await server.kill();
  chmod("a-w");
  // Root may write anything, unless it gives that right up.
  const launcher = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  const again = await startServer(storage, 0, launcher);
  const call = caller(again, teacher.cookie);
  const statuses = async () => [
    (await call("GET /health")).status,
    (await call("POST /classes", { name: "Owls" })).status,
    (await call("GET /teacher")).status,
  ];
  try {
    expect(await statuses()).toEqual([503, 503, 200]);
    chmod("u+w");
    expect(await statuses()).toEqual([200, 201, 200]);
    expect((await call("GET /teacher")).json.classes).toHaveLength(1);
    expect(again.output()).toContain("classroom.sqlite is read-only");
  } finally {
    chmod("u+w");
    await again.kill();
  }
});

test("a PostgreSQL that has become read-only is not healthy", async ({ kind, db, teacher }) => {
  test.skip(kind !== "postgres", "SQLite has the test above");
  const [{ name }] = (await sql`select current_database() as name`.execute(db)).rows;
  async function expectHealthWith(readOnly, status) {
    await sql`alter database ${sql.id(name)} set default_transaction_read_only = ${sql.raw(readOnly)}`.execute(
      db,
    );
    // A connection keeps the setting that it began with. One that is still being made is not listed, so try again.
    await expect(async () => {
      await sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity
        where datname = ${name} and pid <> pg_backend_pid()`.execute(db);
      expect((await teacher("GET /teacher")).status).toBe(200);
      expect([(await teacher("GET /health")).status, (await teacher("GET /health")).status]).toEqual([
        status,
        status,
      ]);
    }).toPass({ timeout: 20_000 });
  }
  await expectHealthWith("on", 503);
  await expectHealthWith("off", 200);
});

for (const signal of ["SIGINT", "SIGKILL"])
  test(`a backup that is stopped by ${signal} leaves nothing under its name`, async ({
    group,
    db,
    storage,
    folder,
  }) => {
    await addRuns(db, group.pupils, 2000);
    const backups = mkdtempSync(join(folder, "backups"));
    const watcher = watch(backups);
    const child = spawn(process.execPath, [
      ...["bin/nibble.js", "classroom", "backup", join(backups, "school.gz")],
      ...storage,
    ]);
    await once(watcher, "change");
    watcher.close();
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([null, signal]);
    expect(readdirSync(backups)).toEqual(signal === "SIGINT" ? [] : [expect.stringMatching(/\.partial$/)]);
  });

test("a long backup that is damaged in the middle gets one line that says so", async ({
  group,
  db,
  storage,
  newStorage,
  folder,
}) => {
  await addRuns(db, group.pupils, 1000);
  const [file, copy] = [join(folder, "backup.gz"), await newStorage()];
  nibble(["classroom", "backup", file, ...storage]);
  const packed = readFileSync(file);
  for (const [index, bytes] of [packed, packed, packed, gunzipSync(packed)].entries()) {
    const [damaged, roll] = [Buffer.from(bytes), dice(1978, "damage", index)];
    damaged.set(
      Array.from({ length: 300 }, () => roll(0, 255)),
      Math.floor((bytes.length * roll(20, 80)) / 100),
    );
    writeFileSync(file, damaged);
    expect(nibble(["classroom", "restore", file, ...copy])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Cannot restore .*: it is (damaged|cut off).*Nothing was changed\.\n$/),
    });
  }
});
