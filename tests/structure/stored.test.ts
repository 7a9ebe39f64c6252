// Whoever adds a place to keep things must say in docs/operations.md how it is exported and erased.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SCHEMAS } from "../../src/server/database/migrations.ts";

const PAGE = readFileSync("docs/operations.md", "utf8");
const unlisted = (names) => names.filter((name) => !PAGE.includes(`\`${name}\``));

test("the operations page lists every table of the class server", () => {
  expect(unlisted(Object.keys(SCHEMAS.at(-1).tables))).toEqual([]);
});

test("the operations page lists every store and key of a device", () => {
  const places = readdirSync("src/web", { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(`src/web/${file}`, "utf8").matchAll(
        /(?:\b(?:remembered(?:<.*>)?|createObjectStore)\(\s*"|"nibble-arcade:)([\w-]+)/g,
      ),
    ])
    .map(([, name]) => name);
  expect(places).toEqual(expect.arrayContaining(["runs", "player", "desk", "spare", "roster-draft"]));
  expect(unlisted(places)).toEqual([]);
});
