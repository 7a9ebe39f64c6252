import { message } from "../../core/message.ts";
import { accept, refuse, type Outcome, type Refusal } from "../../core/outcome.ts";
import { decode } from "./text.ts";
import { tooLarge } from "./too-large.ts";

const FAULTS = {
  replay: {
    foreign: message("This is not a Nibble Arcade replay."),
    cutOff: message("This replay is cut off before its end. Download or copy it again."),
    damaged: message("This replay has been edited or damaged, and is no longer valid JSON."),
  },
  backup: {
    foreign: message("This is not a Nibble Arcade backup."),
    cutOff: message("This backup is cut off before its end. Download or copy it again."),
    damaged: message("This backup has been edited or damaged, and is no longer valid JSON."),
  },
  challenge: {
    foreign: message("This is not a Nibble Arcade challenge."),
    cutOff: message("This challenge is cut off before its end. Download or copy it again."),
    damaged: message("This challenge has been edited or damaged, and is no longer valid JSON."),
  },
  list: {
    foreign: message("This is not a Nibble Arcade list."),
    cutOff: message("This list is cut off before its end. Download or copy it again."),
    damaged: message("This list has been edited or damaged, and is no longer valid JSON."),
  },
  "hand-in": {
    foreign: message("This is not a Nibble Arcade hand-in."),
    cutOff: message("This hand-in is cut off before its end. Download or copy it again."),
    damaged: message("This hand-in has been edited or damaged, and is no longer valid JSON."),
  },
};

/** What the arcade writes as JSON, in a file or in a link. */
export type JsonKind = keyof typeof FAULTS;

export function notOurs(what: JsonKind): Refusal {
  return refuse(FAULTS[what].foreign, "foreign");
}

function count(text: string, character: string): number {
  let found = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) found++;
  return found;
}

/** Tells JSON that is cut off from JSON that never was ours. */
export function parseJson(json: string, what: JsonKind): Outcome<unknown> {
  const text = json.trim();
  if (text === "") return refuse(message("This file is empty."), "cut-off");
  try {
    return accept(JSON.parse(text));
  } catch {
    const ours = text.startsWith("{") && (text.includes("nibble-") || '{"format":"nibble-'.startsWith(text));
    if (!ours) return notOurs(what);
    return count(text, "{") > count(text, "}")
      ? refuse(FAULTS[what].cutOff, "cut-off")
      : refuse(FAULTS[what].damaged);
  }
}

/** Reads one of the arcade's own JSON files. */
export function readJson(
  input: string | Uint8Array,
  what: "replay" | "backup",
  limit: number,
): Outcome<unknown> {
  if (input.length > limit) return tooLarge(what, limit);
  return parseJson(typeof input === "string" ? input : decode(input), what);
}
