import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firstTeacher, startServer, type Caller } from "../tests/support/classroom.ts";

/** Serves the arcade from a new class server while `work` runs, so that live games can be played. */
export async function withClassServer<Value>(
  work: (url: string, teacher: Caller) => Promise<Value>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), "nibble-bench-"));
  const server = await startServer(["--data", folder]);
  try {
    return await work(server.url, await firstTeacher(server));
  } finally {
    await server.kill();
    rmSync(folder, { recursive: true });
  }
}
