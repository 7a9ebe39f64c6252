// An opened replay file is kept with its entry in the tab's history, so that reloading and Back still find it.
import * as v from "valibot";
import { message } from "../../../core/message.ts";
import { accept, refuse, type Outcome } from "../../../core/outcome.ts";
import { REPLAY_LIMITS } from "../../../core/replay.ts";
import { tooLarge } from "../../../files/encodings/too-large.ts";
import { openedFile } from "../../play/replay/opened-file.ts";

const keptFileSchema = v.object({ name: v.string(), bytes: v.instance(ArrayBuffer) });
type KeptFile = v.InferOutput<typeof keptFileSchema>;

async function readAndKeep(file: File): Promise<Outcome<KeptFile>> {
  if (file.size > REPLAY_LIMITS.bytes) return tooLarge("replay", REPLAY_LIMITS.bytes);
  const { hash } = location;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse(message("That cannot be read. Is it a folder?"));
  const kept = { name: file.name, bytes };
  try {
    if (location.hash === hash) history.replaceState(kept, "");
  } catch {
    // Browsers limit what an entry holds. The file can still be watched until a reload.
  }
  return accept(kept);
}

/** The file that this page's address stands for. Undefined in any tab but the one that opened it. */
export async function keptFile(key: string): Promise<Outcome<KeptFile> | undefined> {
  const state: unknown = history.state;
  if (v.is(keptFileSchema, state)) return accept(state);
  const file = openedFile(key);
  return file && readAndKeep(file);
}
