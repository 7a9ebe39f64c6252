import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firstTeacher, makeClass, startServer } from "./classroom.ts";
import { SEVENS } from "./live-players.ts";

/** Runs a class server with a teacher, a class of one pupil, and an open room, for as long as `use` takes. */
export async function withLiveRoom(use) {
  const folder = mkdtempSync(join(tmpdir(), "nibble-room-"));
  const server = await startServer(["--data", folder]);
  try {
    const teacher = await firstTeacher(server);
    const owls = await makeClass(server, teacher, ["Ada Quill"]);
    const { json: room } = await teacher("POST /live", { ...SEVENS, style: "together" });
    await use({ url: server.url, teacher, owls, pupil: owls.pupils[0], room });
  } finally {
    await server.kill();
    rmSync(folder, { recursive: true });
  }
}
