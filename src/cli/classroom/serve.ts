import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { keepDeletingExpired } from "../../server/accounts/expiry.ts";
import { invite } from "../../server/accounts/invitations.ts";
import { hasAdmin, hasTeachers } from "../../server/accounts/teachers.ts";
import { classroomApi } from "../../server/api.ts";
import { leaveNoTrace, openStore } from "../../server/database/open.ts";
import { keepSweeping } from "../../server/live/sweeping.ts";
import { startReferee } from "../../server/live/referee.ts";
import { startWatching } from "../../server/live/watching.ts";
import { startRunWriter } from "../../server/runs/run-writer.ts";
import { startVerifierPool } from "../../server/runs/verifier-pool.ts";
import { siteApp } from "../../server/site.ts";
import { builtSite, CLASSROOM_PORT } from "../commands/site.ts";
import { addressesOf, listenAt, wantedAddress, type AddressFlags } from "../system/listening.ts";
import { isUnused, locationOf, nameOf, withDatabase, type StorageFlags } from "./store.ts";

/** A database that says nothing for this long is taken to be down. */
const PATIENCE = 15_000;

/** PowerShell swallows them unless they are in quotes. */
const DASHES = process.platform === "win32" ? '"--"' : "--";

const NO_ADMIN = `Nobody can invite colleagues or reset passwords in the browser yet. Choose who may:
  nibble classroom set-admin NAME (in a clone: npm run classroom ${DASHES} set-admin NAME)`;

function isForOthers(address: string): boolean {
  return !/\/\/(127\.|localhost|\[::1\])/.test(address);
}

export async function serveClassroom(options: AddressFlags & StorageFlags): Promise<void> {
  // With memory to spare, V8 lets the heap grow fourfold before it collects, so a rush would take far more than it needs.
  setFlagsFromString("--heap-growing-percent=20");
  // Cards have the address on them, so it must not move to another port.
  const where = { ...wantedAddress(options, CLASSROOM_PORT), spares: 0 };
  const location = locationOf(options);
  const site = builtSite();
  const isNew = await isUnused(location);
  const { token, lacksAdmin } = await withDatabase(location, async ({ db }) =>
    (await hasTeachers(db)) ? { lacksAdmin: !(await hasAdmin(db)) } : { token: await invite(db) },
  );

  let addresses: readonly string[] = [];
  const store = await openStore(location, PATIENCE);
  // The last server may have been stopped in the middle of an erasure.
  await leaveNoTrace(store);
  const services = {
    ...store,
    writeRun: startRunWriter(store.db),
    verifyRun: startVerifierPool(pathToFileURL(join(site, "../node/verifier.js"))),
    referee: startReferee(store.db),
    watching: startWatching(store),
    addresses: () => addresses.filter(isForOthers),
  };
  const api = classroomApi(services);
  addresses = addressesOf(await listenAt(siteApp(site, api), where));

  keepSweeping(services);
  keepDeletingExpired(store.db);

  const [own = ""] = addresses;
  const lines = [
    ...addresses.map((address) => `Nibble Arcade is at ${address}`),
    `Its classes are kept in ${nameOf(location)}`,
    ...(isNew ? ["That database is new. If you have another, name it with --data or --database."] : []),
    ...(lacksAdmin ? [NO_ADMIN] : []),
    token
      ? `\nOpen this link to make the first teacher. It works once, within a day:\n  ${own}#/teacher?invitation=${token}\n`
      : `\nTeachers sign in at ${own}#/teacher\n`,
    addresses.some(isForOthers)
      ? "The room's devices can come in from the same network. If they cannot, allow this port in the firewall."
      : `Only this computer can reach it. To let the room's devices in, start it again with --host 0.0.0.0\n(in a clone: npm run classroom ${DASHES} --host 0.0.0.0).`,
    "Press Ctrl+C to stop.",
  ];
  console.log(lines.join("\n"));
}
