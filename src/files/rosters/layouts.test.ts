// The names are made up.
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { anySaving, expectEveryRowAccountedFor } from "../../../tests/support/tables.ts";
import { inEnglish } from "../../core/message.ts";
import { readRosterFile, readRosterText } from "./roster.ts";
import { decodeRoles } from "./one-roster.ts";

const namesOf = ({ value }) => value.pupils.map(({ name }) => name);

test.each([
  [
    "a surname that is also a heading",
    "Tavi,Oak\nZoë,Child\nLi,No\nBo,Pupil",
    ["Tavi Oak", "Zoë Child", "Li No", "Bo Pupil"],
  ],
  ["the same in the first row", "Zoë,Child\nTavi,Oak", ["Zoë Child", "Tavi Oak"]],
  [
    "the same beside a house",
    "Zoë,Child,Oak\nBo,Ash,Elm\nCy,Fir,Elm\nDi,Yew,Elm",
    ["Zoë Child", "Bo Ash", "Cy Fir", "Di Yew"],
  ],
  ["a word among year groups", "Bo Ash,Foundation\nCy Fir,Year 1", ["Bo Ash", "Cy Fir"]],
  ["a word among marks", "Zoë,Child,absent\nCy,Fir,7\nDi,Yew,9", ["Zoë Child", "Cy Fir", "Di Yew"]],
  [
    "a parent's name",
    "First Name (Parent),First Name,Last Name,Last Name (Parent)\nEve,Bo,Ash,Elm",
    ["Bo Ash"],
  ],
  ["a name with a remark", "Name,Name (at home)\nBo Ash,Bobo Ash", ["Bo Ash"]],
  [
    "no preferred name",
    "Name,Known as\nBo Ash,N/A\nCy Fir,-\nJo Ann Yew,Jo Ann",
    ["Bo Ash", "Cy Fir", "Jo Ann Yew"],
  ],
  ["surnames like particles", "Linh,Le\nMinh,Do", ["Linh Le", "Minh Do"]],
  [
    "a common surname",
    "An,Vu\nBao,Vu\nChi,Vu\nDao,Vu\nHa,Vu\nMai,Tran",
    ["An Vu", "Bao Vu", "Chi Vu", "Dao Vu", "Ha Vu", "Mai Tran"],
  ],
  ["initials", "AJ Brindle", ["AJ Brindle"]],
  ["given names alone", "First name,Username,Password\nBo,boash,otter\nCy,cyfir,heron", ["Bo", "Cy"]],
  ["a count at the end", "Kid,Table\nBo Ash,Red\nCy Fir,Blue\nTotal: 2", ["Bo Ash", "Cy Fir"]],
  ["a surname like another heading", "Amy,House\nBo,Ash\nCy,Fir", ["Amy House", "Bo Ash", "Cy Fir"]],
  ["a tab inside a cell", "First name,Last name\nJo\tAnn,Oak", ["Jo Ann Oak"]],
  ["a register", "Child,Absent\nAnn,1\nBo,0", ["Ann", "Bo"]],
  ["two pupils on each line", "Ann Lee, Bo Ash\nCy Fir, Di Yew", ["Ann Lee", "Bo Ash", "Cy Fir", "Di Yew"]],
  ["that word as a heading", "Child\nZoë Oak", ["Zoë Oak"]],
  [
    "particles",
    "Voornaam;Tussenvoegsel;Achternaam\nFemke;van der;Wiel\nJoep;;Krom",
    ["Femke van der Wiel", "Joep Krom"],
  ],
  ["particles with no headings", "Femke;van der;Wiel\nJoep;;Krom", ["Femke van der Wiel", "Joep Krom"]],
  ["two surnames", "Apellido 1;Apellido 2;Nombre\nQuin;Rivedo;Inés", ["Inés Quin Rivedo"]],
  [
    "two surnames as Mexico heads them",
    "NOMBRE,PATERNO,MATERNO\nAna Inés,Quin,Rivedo",
    ["Ana Inés Quin Rivedo"],
  ],
  [
    "the same cut short",
    "Ap. Paterno,Ap. Materno,Nombre(s)\nQuin,Rivedo,Inés\nSol,,Leo",
    ["Inés Quin Rivedo", "Leo Sol"],
  ],
  ["a title above numbered names", "Coding Club - Level 3\n\n1 Bo Ash\n2 Cy Fir", ["Bo Ash", "Cy Fir"]],
  ["a first name that lost its number", "Bo Ash\n2. Cy Fir\n3. Di Yew", ["Bo Ash", "Cy Fir", "Di Yew"]],
  ["a title that calls itself a list", "Owls Class List\nBo Ash\nCy Fir", ["Bo Ash", "Cy Fir"]],
  ["List as a surname", "Bo List\nCy Fir", ["Bo List", "Cy Fir"]],
  [
    "GitHub Classroom's list of names",
    'identifier,github_username,github_id,name\n"Ash, Bo",boash,1,\nCy Fir,cyfir,2,cyborg',
    ["Bo Ash", "Cy Fir"],
  ],
  [
    "GitHub Classroom's list of codes",
    "identifier,github_username,github_id,name\ns101,boash,1,Bo Ash",
    ["Bo Ash"],
  ],
  ["a second form of one surname", "Surname,Forename,Legal Surname\nOak,Ann,Elm", ["Ann Oak"]],
  [
    "preferred names",
    "Preferred Name,First Name,Last Name\nTavi,Octavian,Oak\n,Zoë,Elm\nBo Ash,Boris,Ash",
    ["Tavi Oak", "Zoë Elm", "Bo Ash"],
  ],
  [
    "a French school's export",
    "Nom élève;Nom d'usage élève;Prénom élève;Nom responsable\nBrin;;Zoé;Dupré\nRoux;Lenoir;Léo;Roux",
    ["Zoé Brin", "Léo Lenoir"],
  ],
  ["capitals first", "Élève\nLE GOFF Jean Paul\nBRIN Zoé", ["Jean Paul LE GOFF", "Zoé BRIN"]],
  ["WebUntis", "name\tlongName\tforeName\nFuenJoe\tFünkel\tJörn", ["Jörn Fünkel"]],
  [
    "a list in two halves",
    "First name,Surname,First name,Surname\nAnn,Oak,Bo,Elm\nCy,Ash,,",
    ["Ann Oak", "Bo Elm", "Cy Ash"],
  ],
])("%s", (_, text, names) => {
  expect(namesOf(readRosterText(text))).toEqual(names);
});

test.each([
  ["order", "Nro;Rodzina;Miano\n1;Varpu;Aino", { order: "family-first" }, "Aino Varpu"],
  ["columns", "Mary Jane,Oak\nJo Ann,Elm\nBo,Ash", { columns: ["given", "family"] }, "Mary Jane Oak"],
  [
    "separator",
    "Quin Rivedo, Ana María\nSol Vega, Juan Luis",
    { separator: "none" },
    "Ana María Quin Rivedo",
  ],
  ["columns", "identifier,github_username,github_id,name\nBo,boash,1,\nCy,,,", { columns: ["name"] }, "Bo"],
  ["columns", "Ann,Marie,Oak\nBo,Jay,Elm", { columns: ["given", "ignore", "family"] }, "Ann Oak"],
])("it asks about the %s of %j, and takes nobody until it is told", (about, text, instructions, name) => {
  expect(readRosterText(text).value).toMatchObject({
    pupils: [],
    problems: [{ row: 0 }],
    tables: [{ doubt: { about } }],
  });
  expect(namesOf(readRosterText(text, instructions))[0]).toBe(name);
});

test("OneRoster 1.2 takes its pupils from the file of roles", async () => {
  const users =
    "sourcedId,enabledUser,givenName,familyName,preferredGivenName\nu1,true,Octavian,Oak,Tavi\nu2,true,Hesper,Vantry,\nu3,true,Bo,Elm,";
  const roles =
    "sourcedId,status,userSourcedId,roleType,role\nr1,,u1,primary,student\nr2,,u2,primary,teacher";
  const expected = {
    pupils: [{ name: "Tavi Oak" }],
    problems: [{ row: 4 }],
    skipped: [{ row: 1 }, { row: 3 }],
  };
  expect(inEnglish(readRosterText(users).value.problems[0].message)).toContain("roles.csv");
  expect(readRosterText(users, { roles }).value).toMatchObject(expected);
  expect(
    (await readRosterFile(zipSync({ "users.csv": strToU8(users), "roles.csv": strToU8(roles) }))).value,
  ).toMatchObject(expected);
  expect(readRosterText(users, { roles: `sep=;\n${roles.replaceAll(",", ";")}` }).value).toMatchObject(
    expected,
  );
  const withEmptyRoles = zipSync({ "users.csv": strToU8(users), "roles.csv": strToU8("") });
  expect((await readRosterFile(withEmptyRoles)).value.tables[0].doubt?.about).toBe("roles");
  expect(inEnglish(readRosterText(users, { roles: decodeRoles(strToU8("\ufeff")) }).problem)).toContain(
    "no columns userSourcedId",
  );
  expect(namesOf(readRosterText(users, { roles: "" }))).toHaveLength(3);
  expect(inEnglish((await readRosterFile(strToU8(roles))).problem)).toContain("Begin with users.csv");
});

test.each([
  [
    "School Data Sync",
    "sourcedId,name,role\n1,Bo Ash,Student\n2,Cy Fir,faculty\n3,Di Yew,nurse",
    ["Bo Ash"],
    [],
  ],
  ["a college", "Name,Role\nBo Ash,\nCy Fir,Lecturer\nDi Yew,Manager", ["Bo Ash"], []],
  ["a school", "Name,Role\nBo Ash,Pupil\nCy Fir,Office Manager\nDi Yew,Librarian", ["Bo Ash", "Di Yew"], [4]],
  [
    "jobs in a class",
    "Name,Role\nBo Ash,Supply Manager\nCy Fir,Librarian\nDi Yew,Teacher's helper\nEd Elm,Teacher",
    ["Bo Ash", "Cy Fir", "Di Yew"],
    [2],
  ],
])("the roles of %s leave out staff, and point out who may be staff", (_, text, names, rows) => {
  const roster = readRosterText(text);
  expect(namesOf(roster)).toEqual(names);
  expect(roster.value.problems.map(({ row }) => row)).toEqual(rows);
});

test("several lines above numbered names are pointed out", () => {
  const roster = readRosterText("Coding Club\nMs Vantry\n1. Bo Ash\n2. Cy Fir\n3. Di Yew");
  expect(namesOf(roster)).toEqual(["Bo Ash", "Cy Fir", "Di Yew"]);
  expect(roster.value.problems.map(({ row }) => row)).toEqual([1, 2]);
});

test("a list of questions is no roster", async () => {
  expect(inEnglish((await readRosterFile(strToU8("7 x 8,56\n6 x 7,42"))).problem)).toContain("not a roster");
});

const GIVEN = ["Zoë", "Tavi", "Lio", "Inés", "Jörn", "Anna Maria", "Bo", "Isa"];
const FAMILY = ["O'Brin", "Child", "van der Wiel", "Last", "Quill", "No", "Ash-Elm", "Fünkel"];

const COLUMNS = {
  given: ["First name", "Miano", ([given]) => given],
  family: ["Surname", "Rodzina", ([, family]) => family],
  whole: ["Pupil", "Oppilas", (name) => name.join(" ")],
  number: ["No", "Järjestys", (_, at) => String(at + 1)],
  group: ["Class", "Luokka", () => "4b"],
  house: ["House", "Talo", () => "Owls"],
  email: ["Email", "Sposti", (_, at) => `p${at}@example.org`],
  born: ["Born", "Syntynyt", (_, at) => `2017-03-0${at + 1}`],
  gender: ["Gender", "Sukupuoli", (_, at) => "FM"[at % 2]],
};

test("a roster in any layout is read rightly, or asked about only if unknown headings leave the order of its names open", async () => {
  const layouts = fc.record({
    given: fc.shuffledSubarray(GIVEN, { minLength: 4 }),
    family: fc.shuffledSubarray(FAMILY, { minLength: 8 }),
    names: fc.constantFrom(["whole"], ["given", "family"], ["family", "given"]),
    extras: fc.shuffledSubarray(["number", "group", "house", "email", "born", "gender"]),
    place: fc.nat(6),
    headings: fc.constantFrom("known", "unknown", "absent"),
    save: anySaving,
  });
  await fc.assert(
    fc.asyncProperty(layouts, async ({ given, family, names, extras, place, headings, save }) => {
      // With no headings the given name is first. Unknown ones show only over a column that holds no words.
      fc.pre(headings !== "absent" || names[0] !== "family");
      fc.pre(headings !== "unknown" || extras.some((name) => name !== "house"));
      const pupils = given.map((name, at) => [name, family[at]]);
      const columns = extras.toSpliced(place, 0, ...names).map((name) => COLUMNS[name]);
      const header =
        headings === "absent" ? [] : [columns.map((column) => column[headings === "known" ? 0 : 1])];
      const rows = [...header, ...pupils.map((pupil, at) => columns.map((column) => column[2](pupil, at)))];
      const roster = await readRosterFile(save(rows));
      expectEveryRowAccountedFor(roster.value, rows.length);
      const isOpen = headings === "unknown" && names.length > 1;
      expect(roster.value.tables[0].doubt?.about, rows.join("\n")).toBe(isOpen ? "order" : undefined);
      const told = isOpen ? await readRosterFile(save(rows), { order: `${names[0]}-first` }) : roster;
      expect(namesOf(told), rows.join("\n")).toEqual(pupils.map((name) => name.join(" ")));
    }),
    { numRuns: 600 },
  );
});

test("a table without names is refused once, or asked about", async () => {
  const read = (text, instructions) => readRosterFile(Buffer.from(text), instructions);
  const logins = "SIS ID,School SIS ID,Username\n501,7,BAsh\n502,7,CFir";
  for (const text of [logins, "No.,Subject\n501,Art\n502,Music"])
    expect(inEnglish((await read(text)).problem)).toContain("no column of pupils’ names");
  expect(namesOf(await read(logins, { columns: ["ignore", "ignore", "name"] }))).toEqual(["BAsh", "CFir"]);
  const clubs = await read("No.,Club\n501,Chess\n501,Choir\n502,Chess\n502,Choir");
  expect(inEnglish(clubs.value.tables[0].doubt.question)).toContain("Are the names in column B?");
});

test("letters of another encoding are pointed out", async () => {
  const file = Buffer.from("\xa3ukasz Oak\nBo Elm", "latin1");
  expect((await readRosterFile(file)).value.problems).toMatchObject([{ row: 1 }]);
  expect(namesOf(await readRosterFile(file, { encoding: "windows-1250" }))[0]).toBe("Łukasz Oak");
});
