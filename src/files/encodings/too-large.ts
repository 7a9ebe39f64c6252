import { message, type Message } from "../../core/message.ts";
import { refuse, type Refusal } from "../../core/outcome.ts";

const TOO_LARGE = {
  file: (size) => message("This file is larger than the limit of {size}.", { size }),
  replay: (size) => message("This replay is larger than the limit of {size}.", { size }),
  backup: (size) => message("This backup is larger than the limit of {size}.", { size }),
  list: (size) => message("This list is larger than the limit of {size}.", { size }),
  // For translators: A roster is a list of pupils’ names.
  roster: (size) => message("This roster is larger than the limit of {size}.", { size }),
  // For translators: A request is what a page sends to the class server.
  request: (size) => message("This request is larger than the limit of {size}.", { size }),
  // For translators: OneRoster’s roles.csv, which says who is a pupil.
  "file of roles": (size) => message("This file of roles is larger than the limit of {size}.", { size }),
  // For translators: Unpacked is unzipped.
  "unpacked file": (size) => message("This file, unpacked, is larger than the limit of {size}.", { size }),
  // For translators: A link holds compressed data, and unpacked is uncompressed.
  "unpacked link": (size) => message("This link, unpacked, is larger than the limit of {size}.", { size }),
} satisfies Record<string, (size: Message) => Message>;

/** The things whose size has a limit. */
export type LimitedInput = keyof typeof TOO_LARGE;

export function tooLarge(what: LimitedInput, limit: number): Refusal {
  const size =
    limit < 1_000_000
      ? message("{kilobytes} kB", { kilobytes: limit / 1000 })
      : message("{megabytes} MB", { megabytes: limit / 1_000_000 });
  return refuse(TOO_LARGE[what](size), "too-large");
}
