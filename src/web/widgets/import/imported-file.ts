import { t } from "@lingui/core/macro";
import * as v from "valibot";
import { message } from "../../../core/message.ts";
import { accept, quote, refuse, type Outcome } from "../../../core/outcome.ts";
import { tooLarge } from "../../../files/encodings/too-large.ts";
import { TABLE_LIMITS } from "../../../files/encodings/table.ts";
import { instructionsSchema } from "../../../files/tables/instructions.ts";

/** A file that is being imported, in a form that outlasts a reload. */
export const importedFileSchema = v.object({
  name: v.string(),
  /** Its bytes, in base64. */
  data: v.string(),
  instructions: instructionsSchema,
  /** What it has put in the text box, which a new reading of it replaces. */
  lines: v.pipe(v.array(v.string()), v.readonly()),
});

export type ImportedFile = v.InferOutput<typeof importedFileSchema>;

export function bytesOf({ data }: Pick<ImportedFile, "data">): Uint8Array {
  return Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
}

export function dataOf(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export async function bytesIn(file: File): Promise<Outcome<Uint8Array>> {
  if (file.size > TABLE_LIMITS.bytes) return tooLarge("file", TABLE_LIMITS.bytes);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? accept(new Uint8Array(bytes)) : refuse(message("That cannot be read. Is it a folder?"));
}

/** Without its ending, or the number that a browser gives a second download. */
export function stemOf(name: string): string {
  return name.replace(/(?: ?\(\d+\))?\.\w+$/, "");
}

/** The name of a file that is made from a text box. */
// eslint-disable-next-line lingui/no-unlocalized-strings -- Drafts store it, and `quotedName` translates it.
export const PASTED = "Pasted text";

export function quotedName(name: string): string {
  return quote(name === PASTED ? t({ message: `Pasted text`, comment: "Stands for a file’s name" }) : name);
}
