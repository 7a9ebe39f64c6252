// A page or mode that is added must be added to the long tests too.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { PATHS } from "../../src/games/paths.ts";
import { PLACES } from "../long/places.ts";

const TABLE = readFileSync("src/web/app/pages.tsx", "utf8");
const PAGES = [...TABLE.matchAll(/^ {2}\[\s*"([\w-]+)",/gm)].map(([, name]) => name);
const ROUTES = [...PAGES, ...PATHS.map(({ id }) => `path/${id}`)];
const MODES = GAMES.flatMap(({ name, modes }) => Object.keys(modes).map((mode) => `${name}?mode=${mode}`));

const TOURS = readdirSync("tests/long")
  .filter((file) => file.endsWith("tour.ts"))
  .map((file) => readFileSync(`tests/long/${file}`, "utf8"))
  .join("");

function missingFrom(text, places) {
  return places.filter((place) => !new RegExp(`#/${place.replace("?", "\\?")}(?![\\w-])`).test(text));
}

test("the table of pages can be read", () => {
  expect(PAGES).toEqual(expect.arrayContaining(["scores", "accessibility", "hand-in"]));
});

test("the monkey and the soak reach every page and mode", () => {
  const places = Object.values(PLACES)
    .flat()
    .map((place) => `#/${place}`)
    .join(" ");
  expect(missingFrom(places, [...ROUTES, ...MODES])).toEqual([]);
});

test("every page is in a tour, and one tour takes each of a game's modes in turn", () => {
  expect(missingFrom(TOURS, ROUTES)).toEqual([]);
  expect(TOURS).toContain("for (const mode of Object.keys(modes)) {");
});
