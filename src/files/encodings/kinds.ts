import { message } from "../../core/message.ts";
import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import { tooLarge } from "./too-large.ts";
import { TABLE_LIMITS } from "./table.ts";
import { decode, decodeAs } from "./text.ts";

/** By what was wanted: for one of the arcade's own files, and for one that holds no text. */
const WRONG_KINDS = {
  list: {
    ours: message("This is a replay or a backup, not a question list."),
    unreadable: message("This is not text, CSV or xlsx. Copy its questions and paste them instead."),
  },
  roster: {
    ours: message("This is a replay or a backup, not a roster."),
    unreadable: message("This is not text, CSV or xlsx. Copy its names and paste them instead."),
  },
  "hand-in": {
    ours: message("This is a replay or a backup, not a hand-in."),
    unreadable: message("This is not text, CSV or xlsx. Copy its links and paste them instead."),
  },
};

/** A stray zero byte is only padding. Pictures and programs are full of them. */
function isBinary(text: string): boolean {
  return text.slice(0, 200).split("\0").length > 3;
}

/** A file's text, or nothing if it is a workbook. Its first bytes say what it is, whatever its name. */
export function textUnlessWorkbook(
  bytes: Uint8Array,
  wanted: keyof typeof WRONG_KINDS,
  encoding?: string,
  limit: number = TABLE_LIMITS.bytes,
): Outcome<string | undefined> {
  if (bytes.length > limit) return tooLarge("file", limit);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) return accept(undefined);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    return refuse(
      message("This is an old or password-protected Office file. Save it as xlsx or CSV."),
      "foreign",
    );
  const text = encoding ? decodeAs(encoding, bytes) : decode(bytes);
  if (text.trim() === "") return refuse(message("This file is empty."), "cut-off");
  if (/^\s*\{\s*"format":\s*"nibble-/.test(text)) return refuse(WRONG_KINDS[wanted].ours, "foreign");
  return isBinary(text) || /^(%PDF|\{\\rtf)/.test(text)
    ? refuse(WRONG_KINDS[wanted].unreadable, "foreign")
    : accept(text);
}
