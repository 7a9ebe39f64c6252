import { dirname, join } from "node:path";
import { message } from "../../core/message.ts";
import { accept, type Outcome } from "../../core/outcome.ts";
import { tooLarge } from "../../files/encodings/too-large.ts";
import { TABLE_LIMITS } from "../../files/encodings/table.ts";
import { decodeRoles } from "../../files/rosters/one-roster.ts";
import { ROSTER_COLUMNS } from "../../files/rosters/headings.ts";
import { readRosterFile, type Roster } from "../../files/rosters/roster.ts";
import { readStart } from "../system/read.ts";
import { accountInEnglish, instructionsIn, refusedFile, type Flags } from "./instructions.ts";

async function rolesAt(file: string): Promise<Outcome<string>> {
  const bytes = await readStart(file, TABLE_LIMITS.bytes);
  if (!bytes.ok) return { ...bytes, problem: message("{file}: {problem}", { file, problem: bytes.problem }) };
  return bytes.value.length > TABLE_LIMITS.bytes
    ? tooLarge("file of roles", TABLE_LIMITS.bytes)
    : accept(decodeRoles(bytes.value));
}

/** OneRoster's roles.csv is looked for beside its users.csv. */
async function readRoster(file: string, flags: Flags): Promise<Outcome<Roster>> {
  const instructions = instructionsIn(flags, ROSTER_COLUMNS, ["name", "given", "family", "preferred"]);
  const bytes = await readStart(file, TABLE_LIMITS.bytes);
  if (!bytes.ok) return bytes;
  if (flags.roles !== undefined) {
    const roles = flags.roles === "none" ? accept("") : await rolesAt(flags.roles);
    return roles.ok ? readRosterFile(bytes.value, { ...instructions, roles: roles.value }) : roles;
  }
  const roster = await readRosterFile(bytes.value, instructions);
  if (!roster.ok || roster.value.tables[0]?.doubt?.about !== "roles") return roster;
  const beside = await rolesAt(join(dirname(file), "roles.csv"));
  return beside.ok ? readRosterFile(bytes.value, { ...instructions, roles: beside.value }) : roster;
}

/** Prints a roster as it was understood, and says whether any pupil was read. */
export async function printRoster(file: string, flags: Flags): Promise<boolean> {
  const roster = await readRoster(file, flags);
  if (!roster.ok) throw refusedFile(file, roster.problem, "pupils", flags);
  const { pupils } = roster.value;
  const { problems, skipped } = accountInEnglish(roster.value, ROSTER_COLUMNS);
  if (flags.json) {
    console.log(JSON.stringify({ pupils, problems, skipped }));
  } else {
    for (const { name } of pupils) console.log(name);
    for (const problem of problems) console.error(problem.message);
  }
  if (pupils.length === 0) console.error(`${file}: it holds no name that can be read.`);
  return pupils.length > 0;
}
