// A PostgreSQL of the tests' own, in a temporary folder, which they can stop and start.
import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import pg from "pg";
import { onPath } from "./engines.ts";
import { freePort } from "./site.ts";

const DEBIAN = "/usr/lib/postgresql";

/** The folder of its programs. Debian keeps them off the path. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const program =
    onPath("initdb") ??
    versions.map((version) => join(DEBIAN, version, "bin/initdb")).find((path) => existsSync(path));
  return program && dirname(realpathSync(program));
}

export interface Postgres {
  /** The address of a new, empty database. */
  newDatabase(): Promise<string>;
  start(): void;
  /** As if its power were cut. */
  crash(): void;
  remove(): void;
}

export async function startPostgres(programs: string): Promise<Postgres> {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "nibble-postgres-")), await freePort()];
  // It refuses to run as root.
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(join(programs, program), ["-D", join(folder, "data"), ...args], {
      ...user,
      cwd: folder,
      stdio: "ignore",
    });
  const start = (): void =>
    void run("pg_ctl", "start", "-w", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ''`);
  const crash = (): void => void run("pg_ctl", "stop", "-m", "immediate");
  const urlOf = (name: string): string => `postgres://nibble@127.0.0.1:${port}/${name}`;
  let made = 0;

  run("initdb", "--no-sync", "--auth=trust", "--username=nibble", "--encoding=UTF8", "--locale=C");
  start();
  return {
    start,
    crash,
    async newDatabase() {
      const [client, name] = [new pg.Client(urlOf("postgres")), `school${++made}`];
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    remove() {
      if (existsSync(join(folder, "data/postmaster.pid"))) crash();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
