// A backup is the same for both databases, so it also moves a school from one to the other.
import { sql, type Kysely } from "kysely";
import { LATEST } from "./migrations.ts";
import type { Store } from "./open.ts";

type Row = Readonly<Record<string, string | number | null>>;
type AnyTables = Kysely<Record<string, Row>>;

const FORMAT = "nibble-classroom-backup";
const PAGE = 50;

/** Each table after those that it refers to, with its key. Sessions and sign-in tries are not worth keeping. */
const KEYS: Readonly<Record<string, readonly string[]>> = {
  teachers: ["id"],
  classes: ["id"],
  pupils: ["id"],
  assignments: ["id"],
  assignees: ["assignment_id", "pupil_id"],
  runs: ["pupil_id", "id"],
  replays: ["pupil_id", "run_id"],
};

async function* rowsOf(db: AnyTables, table: string, key: readonly string[]): AsyncGenerator<Row> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = db.selectFrom(table).selectAll().orderBy(columns).limit(PAGE);
  for (let page = await first.execute(); page.length > 0;) {
    yield* page;
    const last = sql.join(key.map((column) => page.at(-1)?.[column]));
    page = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
}

/** Lines of JSON, all from one moment, however busy the servers are. */
export async function* dump({ db, kind }: Store): AsyncGenerator<string> {
  // On SQLite an ordinary transaction would lock the servers out, and there is only the one connection.
  const held =
    kind === "postgres"
      ? await db.startTransaction().setIsolationLevel("repeatable read").execute()
      : undefined;
  if (!held) await sql`begin deferred`.execute(db);
  const snapshot = held ?? db;
  try {
    yield `${JSON.stringify({ format: FORMAT, schema: LATEST })}\n`;
    let rows = 0;
    for (const [table, key] of Object.entries(KEYS))
      for await (const row of rowsOf(snapshot as unknown as AnyTables, table, key)) {
        yield `${JSON.stringify({ table, row })}\n`;
        rows++;
      }
    yield `${JSON.stringify({ rows })}\n`;
  } finally {
    await (held ? held.rollback().execute() : sql`rollback`.execute(db));
  }
}

interface Line {
  readonly format?: string;
  readonly schema?: string;
  readonly table?: string;
  readonly row?: Row;
  readonly rows?: number;
}

function parsed(text: string): Line {
  try {
    return Object(JSON.parse(text)) as Line;
  } catch {
    return {};
  }
}

/** All or nothing, and only into an empty database. Gives the number of runs. */
export function restore({ db }: Store, lines: AsyncIterable<string>): Promise<number> {
  return db.transaction().execute(async (writing) => {
    await writing.deleteFrom("invitations").execute();
    if (await writing.selectFrom("teachers").select("id").executeTakeFirst())
      throw new Error("the database is not empty; restore into a new one");
    let [number, runs] = [0, 0];
    let isWhole = false;
    for await (const text of lines) {
      if (text.trim() === "") continue;
      const { format, schema, table = "", row, rows } = parsed(text.trim());
      if (++number === 1) {
        if (format !== FORMAT) throw new Error("it is not a backup of a class server");
        if (schema !== LATEST) throw new Error("a newer release made it; update Nibble Arcade");
      } else if (row && Object.hasOwn(KEYS, table) && !isWhole) {
        await (writing as unknown as AnyTables).insertInto(table).values(row).execute();
        runs += Number(table === "runs");
      } else if (rows === number - 2) isWhole = true;
      else throw new Error(`it is damaged or cut off at line ${number}`);
    }
    if (!isWhole) throw new Error("it is cut off before its end");
    return runs;
  });
}
