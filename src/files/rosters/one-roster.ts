// OneRoster 1.2 keeps who is a pupil in roles.csv, apart from the names in users.csv.
import { message } from "../../core/message.ts";
import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import { linesOf, rowsOf } from "../encodings/table.ts";
import { decode } from "../encodings/text.ts";
import type { Doubt } from "../tables/account.ts";
import { plain } from "./names.ts";

export const ROLES_DOUBT: Doubt = {
  about: "roles",
  question: message(
    "This OneRoster file does not say who is a pupil. Add its roles.csv, or say that everyone in it is one.",
  ),
};

/** Never the empty text, which would say that everyone is a pupil. */
export function decodeRoles(bytes: Uint8Array): string {
  return decode(bytes) || "\n";
}

/** Each user's roles, by their id. */
export function rolesIn(text: string): Outcome<ReadonlyMap<string, readonly string[]>> {
  const all = linesOf(text, text.length);
  const heading = all.findIndex((line) => /userSourcedId/i.test(line));
  const lines = all.slice(Math.max(0, heading));
  const [header, ...rows] = rowsOf(lines, lines[0]?.includes(",") ? "," : ";");
  const [user = -1, role = -1, status = -1] = ["usersourcedid", "role", "status"].map(
    (name) => header?.cells.map(plain).indexOf(name) ?? -1,
  );
  if (user < 0 || role < 0)
    return refuse(
      // For translators: Keep userSourcedId, role and roles.csv.
      message("The file of roles has no columns userSourcedId and role, so it is not OneRoster’s roles.csv."),
      "foreign",
    );
  const roles = new Map<string, readonly string[]>();
  for (const { cells } of rows) {
    const id = cells[user] ?? "";
    const own = plain(cells[status] ?? "") === "tobedeleted" ? [] : [plain(cells[role] ?? "")];
    roles.set(id, [...new Set([...(roles.get(id) ?? []), ...own])]);
  }
  return accept(roles);
}

export function isRolesFile(text: string): boolean {
  return /^(?![^\n]*givenName)(?=[^\n]*\brole\b)[^\n]*userSourcedId/i.test(text.slice(0, 500));
}

export interface Bundle {
  readonly users: string;
  readonly roles: string | undefined;
}

/** The two files of a OneRoster zip. Undefined for any other zip, such as a workbook. */
export async function bundleIn(bytes: Uint8Array): Promise<Outcome<Bundle | undefined>> {
  const { partsOf } = await import("../encodings/workbook.ts");
  try {
    const parts = partsOf(bytes, /(?:^|\/)(?:users|roles)\.csv$/i);
    if (!parts.ok) return parts;
    const [users, roles] = ["users.csv", "roles.csv"].map(
      (name) => Object.entries(parts.value).find(([path]) => path.toLowerCase().endsWith(name))?.[1],
    );
    // An export with an empty file of roles has none.
    return accept(users && { users: decode(users), roles: roles?.length ? decodeRoles(roles) : undefined });
  } catch {
    // The reader of workbooks says what is wrong with it.
    return accept(undefined);
  }
}
