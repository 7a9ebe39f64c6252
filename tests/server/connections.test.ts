// What a connection to the database does after something has gone wrong on it.
import { join } from "node:path";
import { sql } from "kysely";
import Libsql from "libsql";
import { openStore } from "../../src/server/database/open.ts";
import { relayToPostgres } from "../support/relay.ts";
import { expect, test as base } from "./fixtures.ts";

const test = base.extend({
  relay: async ({ kind, storage: [, where] }, use) => {
    const relay = kind === "postgres" ? await relayToPostgres(where, 1000) : undefined;
    await use(relay);
    relay?.close();
  },
  /** The connection under test. `db` is another, which sees only what was committed. */
  writer: async ({ kind, storage: [, where], relay, db }, use) => {
    await sql`create table notes (note text primary key)`.execute(db);
    const location = relay ? { kind, url: relay.url } : { kind, file: join(where, "classroom.sqlite") };
    const store = await openStore(location, 15_000);
    await use(store.db);
    await store.db.destroy();
  },
});

const add = (db, note) => db.insertInto("notes").values({ note }).execute();
const addInTransaction = (db, note) => db.transaction().execute((writing) => add(writing, note));
const notesIn = async (db) => (await db.selectFrom("notes").selectAll().execute()).map(({ note }) => note);

test.describe("on PostgreSQL", () => {
  test.skip(({ kind }) => kind !== "postgres");

  for (const [name, at] of Object.entries({ BEGIN: /begin\0/, "a write": /insert/, COMMIT: /commit\0/ }))
    for (const [what, fault] of Object.entries({ late: { holdsFor: 1300 }, cut: { cuts: "reply" } }))
      test(`after a ${what} reply to ${name}, the next write is committed`, async ({ writer, relay, db }) => {
        const spoiled = relay.spoil({ at, ...fault });
        await expect(addInTransaction(writer, "first")).rejects.toThrow(/timeout|terminated/);
        await spoiled;
        await add(writer, "next");
        expect(await notesIn(db)).toEqual(name === "COMMIT" ? ["first", "next"] : ["next"]);
      });

  test("a connection that comes back inside a transaction is not used again", async ({ writer, db }) => {
    await sql`begin`.execute(writer);
    await add(writer, "next");
    expect(await notesIn(db)).toEqual(["next"]);
  });

  test("a COMMIT that is answered with ROLLBACK is a failure", async ({ writer, db }) => {
    const carelessly = writer.transaction().execute(async (writing) => {
      await add(writing, "twice");
      await add(writing, "twice").catch(() => undefined);
    });
    await expect(carelessly).rejects.toThrow();
    expect(await notesIn(db)).toEqual([]);
  });

  test("PostgreSQL itself ends a transaction that the server has abandoned", async ({
    storage,
    writer,
    db,
  }) => {
    const { db: impatient } = await openStore({ kind: "postgres", url: storage[1] }, 2000);
    const abandoned = await impatient.startTransaction().execute();
    await add(abandoned, "wanted");
    // It waits for the lock, and `db` waits for as long as it takes.
    await add(db, "wanted");
    expect(await notesIn(writer)).toEqual(["wanted"]);
    await expect(abandoned.rollback().execute()).rejects.toThrow();
    await impatient.destroy();
  });
});

test.describe("on SQLite", () => {
  test.skip(({ kind }) => kind !== "sqlite");

  test("nothing more of a transaction is stored once SQLite has rolled it back", async ({ writer, db }) => {
    const carelessly = writer.transaction().execute(async (writing) => {
      await add(writing, "before");
      await sql`insert or rollback into notes values ('before')`.execute(writing).catch(() => undefined);
      await add(writing, "after");
    });
    await expect(carelessly).rejects.toThrow();
    await add(writer, "next");
    expect(await notesIn(db)).toEqual(["next"]);
  });

  test("a write that returns rows and finds the file locked spoils no later write", async ({
    writer,
    db,
    storage,
  }) => {
    const other = new Libsql(join(storage[1], "classroom.sqlite"));
    other.exec("begin immediate");
    await expect(sql`insert into notes values ('first') returning note`.execute(writer)).rejects.toThrow(
      "locked",
    );
    other.close();
    await add(writer, "next");
    expect(await notesIn(db)).toEqual(["next"]);
  });

  test("one process never checkpoints while another writes", async ({ writer, db }) => {
    const checkpoint = () => sql`pragma wal_checkpoint(passive)`.execute(writer);
    await db.transaction().execute(() => expect(checkpoint()).rejects.toThrow("locked"));
    expect((await checkpoint()).rows).toMatchObject([{ busy: 0 }]);
  });

  test("a commit asks for the drive's cache to be flushed, on macOS too", async ({ writer }) => {
    const { rows } = await sql`select * from pragma_synchronous, pragma_fullfsync`.execute(writer);
    expect(rows).toEqual([{ synchronous: 2, fullfsync: 1 }]);
  });
});
