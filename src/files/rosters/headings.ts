import type { Row } from "../encodings/table.ts";
import { headingWords, oneOf } from "../tables/columns.ts";

/** A `preferred` name replaces the given one where it is filled in, and a `usual` one the family name. */
export const ROSTER_COLUMNS = [
  "given",
  "family",
  "name",
  "preferred",
  "particle",
  "usual",
  "ignore",
] as const;
export type RosterColumn = (typeof ROSTER_COLUMNS)[number];

/** Columns that hold no name, and say whether a row is a pupil's. */
type Clue = "role" | "enabled" | "disabled" | "status" | "user";
export type Heading = RosterColumn | Clue;

export const NAMING: readonly (Heading | undefined)[] = ["given", "family", "name", "preferred"];

const GIVEN =
  "first first_names? given given_names? fore_?names? christian_name vornamen? prenoms? voorna(?:am|men) etunimi fornamn fornavn imie nome_proprio jmeno enw_cyntaf имя 名";
const FAMILY =
  "last last_name family_name surname nachname familienname nom_de_famille (?:primer_|segundo_|[12]_\\p{L}*_)?apellidos?(?:_[12]|_[pm]aterno)? " +
  "(?:a_|ap_|ape_|apell_)?[pm]aterno achternaam sukunimi efternamn e[ft]ternavn nazwisko cognome sobrenome apelido prijmeni cyfenw фамилия 姓";

const HEADINGS: readonly (readonly [Heading, RegExp])[] = [
  [
    "preferred",
    oneOf("preferred_(?:first_|given_|fore)?name known_as nick_name goes_by chosen_name rufname roepnaam"),
  ],
  ["usual", oneOf("preferred_(?:last_|family_|sur)name nom_d_usage")],
  ["given", oneOf(GIVEN)],
  ["family", oneOf(FAMILY)],
  ["particle", oneOf("tussenvoegsels? voorvoegsels? namenszusatz infix name_particle")],
  [
    "name",
    oneOf(
      "(?:full|display|complete)?_names? noms? nombres?(?:_completo)? nome naam nimi na[mv]n nom_complet volledige_naam 姓名 氏名 名前 фио الاسم",
    ),
  ],
  [
    "name",
    oneOf(
      "last_first last_name_first_name surname_forename name_vorname nom_(?:et_)?prenom prenom_(?:et_)?nom apellidos_(?:y_)?nombre nombre_y_apellidos",
    ),
  ],
  ["role", oneOf("roles? rolle user_type type")],
  ["enabled", oneOf("enabled enabled_user active aktiv")],
  ["disabled", oneOf("disabled suspended inactive deleted")],
  ["status", oneOf("status enrol+ment_status")],
  ["user", oneOf("sourced_id")],
  [
    "ignore",
    oneOf(
      "# no nr nro number id class klasse classe groups? groep section form year grade e_?mail(?:_address)? user_name " +
        "date_of_birth dob gender sex teacher(?:_name)? middle_name password login subject course house team table room notes?",
    ),
  ],
];

const PUPIL =
  /\b(?:(?:of|de l|del|des) )?(?:pupil|student|child|children|kid|learner|eleve|schuler(?:in|innen)?|alumn[oa]|leerling)s?(?: s)?\b/;

/** "First name (parent)" is no name of the pupil's. */
const OTHER_NAME =
  /(?:[([:]| [-–] ).*(?:parent|guardian|carer|mother|father|contact|teacher|phonetic|pronunc)/i;

export function headingOf(cell: string): Heading | undefined {
  if (OTHER_NAME.test(cell.slice(0, 120)) && headingOf(headingWords(cell))) return "ignore";
  const words = headingWords(cell.replace(/^(.{1,30}) \((preferred)\)$/i, "$2 $1"));
  const rest = words
    .replace(PUPIL, "")
    .replace(/\blegal\b|^(?:pupil|student)(?=\w*name)/, "")
    .trim();
  return words !== "" && rest === "" ? "name" : HEADINGS.find(([, pattern]) => pattern.test(rest))?.[0];
}

/** These are surnames too, so one alone shows no header. */
export function isAlsoName(cell: string): boolean {
  return /^(?:child|children|kid|house|room|team|table|notes?|last|first|given|nome?|nimi|sch[uü]ler|no|form|year|grade|class|klasse|status|rolle?)$/i.test(
    cell,
  );
}

export function isFamilyFirst(heading: string): boolean {
  return /^(?:last ?(?:name )?first|surname fore|name vor|nom (?:et )?prenom|apellidos (?:y )?nombre)/.test(
    headingWords(heading),
  );
}

/** What each heading of a row says that its column holds, where it is a known one. */
export function headingsIn({ cells }: Row): readonly (Heading | undefined)[] {
  const known = cells.map(headingOf);
  const words = cells.map((cell) => headingWords(cell).replace(PUPIL, "").trim());
  // WebUntis keeps the family name as "longName", and a short code as "name".
  if (words.includes("long name") && known.includes("given"))
    return known
      .map((heading) => (heading === "name" ? "ignore" : heading))
      .with(words.indexOf("long name"), "family");
  const hasGiven = known.includes("given") || known.includes("preferred");
  const plain = known.findIndex(
    (heading, at) => heading === "name" && /^(?:name|nom|naam|nombres?|nome)$/.test(words[at] ?? ""),
  );
  // Beside "Vorname" or "Surname", a plain "Name" is the other half.
  const isOtherHalf =
    plain >= 0 &&
    known.includes("given") !== known.includes("family") &&
    !(hasGiven && known.includes("family"));
  const halved = isOtherHalf ? known.with(plain, hasGiven ? "family" : "given") : known;
  const hasBoth = (halved.includes("given") || hasGiven) && halved.includes("family");
  const first = (heading: Heading): number => halved.indexOf(heading);
  const isRepeat = (at: number, heading: Heading): boolean =>
    cells[at]?.replace(/\P{L}/gu, "").toLowerCase() ===
    cells[first(heading)]?.replace(/\P{L}/gu, "").toLowerCase();
  return halved.map((heading, at) => {
    if (heading === "name") return hasBoth || !isRepeat(at, "name") ? "ignore" : heading;
    if (heading === undefined || !["given", "family", "preferred", "usual"].includes(heading)) return heading;
    if (!hasBoth && first("name") >= 0 && (heading === "given" || heading === "family")) return "ignore";
    // Spanish has two surnames, and a list may stand in two halves. Any other second column is another form of the first.
    return isRepeat(at, heading) || /apellido|[pm]aterno/.test(words[at] ?? "") ? heading : "ignore";
  });
}

/** It names both halves of a person's name, as no list of questions does. */
export function isRosterHeader(row: Row): boolean {
  const known = row.cells.map(headingOf);
  return (
    (known.includes("given") && known.includes("family")) ||
    (known.includes("name") && row.cells.some((cell) => /^(?:e-?mail|class|gender|dob|id)\b/i.test(cell)))
  );
}
