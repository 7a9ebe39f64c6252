// A browser's storage without the browser: the real code of src/web/storage, over an IndexedDB in memory.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { inEnglish } from "../../src/core/message.ts";
import { playAgain } from "../../src/core/run.ts";
import { toReplay } from "../../src/core/record.ts";
import { writeBackups } from "../../src/files/backup.ts";
import { gameNamed } from "../../src/games/list.ts";

const SIMON = gameNamed("simon");
const GOLDEN = JSON.parse(readFileSync("tests/frozen/replays/simon.json", "utf8"));
const ONE_PRESS = playAgain(SIMON.rules, GOLDEN, GOLDEN.moves[0][0]).run;

let runsPlayed = 0;

/** Its keys are its own properties, as with the real one. */
class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

class SilentChannel {
  postMessage() {}
}

/** Each has its own copy of the code. With two, call `use` before turning to the other. */
export async function newDevice() {
  const [database, local] = [new IDBFactory(), new MemoryStorage()];
  function use() {
    vi.stubGlobal("indexedDB", database);
    vi.stubGlobal("localStorage", local);
  }
  use();
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("BroadcastChannel", SilentChannel);
  vi.resetModules();
  const code = {
    ...(await import("../../src/web/storage/backups.ts")),
    ...(await import("../../src/web/storage/database.ts")),
    ...(await import("../../src/web/storage/joining.ts")),
    ...(await import("../../src/web/storage/learners.ts")),
    ...(await import("../../src/web/storage/players.ts")),
    ...(await import("../../src/web/storage/profiles.ts")),
    ...(await import("../../src/web/storage/restoring.ts")),
    ...(await import("../../src/web/storage/saving.ts")),
    ...(await import("../../src/web/storage/stored-run.ts")),
  };

  return {
    ...code,
    use,
    local,

    /** As if it had never been used, which is quicker than loading the code again. */
    async wipe() {
      use();
      await code.write((writing) =>
        Promise.all([...writing.objectStoreNames].map((name) => writing.objectStore(name).clear())),
      );
      code.unsaved.clear();
      for (const key of Object.keys(local)) local.removeItem(key);
      code.player$.next(code.guest());
    },

    /** Gives the run's id. */
    async play({ profile = code.player$.value.id, at = Date.UTC(2020, 0, 1, 0, runsPlayed) } = {}) {
      const ticket = { id: `run-${runsPlayed++}`, startedAt: new Date(at).toISOString(), mode: "classic" };
      await code.saveRun(code.toStored(SIMON, { profile, replay: toReplay(SIMON.rules, ONE_PRESS, ticket) }));
      return ticket.id;
    },

    async backUp() {
      const { backup } = await code.gather(() => undefined);
      return writeBackups(backup)[0].join("");
    },

    async restore(text) {
      const restored = await code.restoreBackup(new File([text], "backup.json"), () => undefined);
      if (!restored.ok) throw new Error(inEnglish(restored.problem));
      return restored.value;
    },

    /** The list of players, each with the ids of their stored runs. */
    async players() {
      const runs = await code.read([], (opened) => opened.getAll("runs"));
      return (await code.allProfiles()).map((profile) => ({
        ...profile,
        runs: runs.filter((run) => run.profile === profile.id).map(({ id }) => id),
      }));
    },
  };
}
