import { t } from "@lingui/core/macro";
import type { ListColumn } from "../../../files/lists/layout/layout.ts";
import type { RosterColumn } from "../../../files/rosters/headings.ts";
import type { NameOrder, Separator, AnswerKeyStyle } from "../../../files/tables/instructions.ts";

export function listColumnNames(): Readonly<Record<ListColumn, string>> {
  return {
    question: t`Question`,
    answer: t`Answer`,
    choice: t({ message: `Choice`, comment: "A column with one option of a multiple-choice question" }),
    wrong: t`Wrong choice`,
    unit: t({ message: `Unit`, comment: "Of measurement" }),
    type: t`Question type`,
    picture: t`Picture`,
    ignore: t({ message: `Ignore`, comment: "A column that is not read" }),
  };
}

export function rosterColumnNames(): Readonly<Record<RosterColumn, string>> {
  return {
    given: t`Given name`,
    family: t`Family name`,
    name: t`Whole name`,
    preferred: t`Preferred name`,
    particle: t({ message: `van, de, von…`, comment: "A column with the particles of family names" }),
    usual: t`Preferred family name`,
    ignore: t({ message: `Ignore`, comment: "A column that is not read" }),
  };
}

export function markingNames(): Readonly<Record<AnswerKeyStyle, string>> {
  return {
    value: t`The answer itself`,
    letter: t({ message: `A letter`, comment: "As A, B or C for the right choice" }),
    position: t`A position, from 1`,
    index: t`A position, from 0`,
  };
}

export function orderNames(): Readonly<Record<NameOrder, string>> {
  return {
    "given-first": t`Given name`,
    "family-first": t`Family name`,
  };
}

export function separatorNames(): Readonly<Record<Separator, string>> {
  return {
    tab: t({ message: `Tabs`, comment: "The tab character" }),
    comma: t`Commas`,
    semicolon: t`Semicolons`,
    bar: t({ message: `Bars`, comment: "The | character" }),
    spaces: t`Several spaces`,
    none: t`Nothing: a line is one cell`,
  };
}

export function encodingNames(): Readonly<Record<string, string>> {
  return {
    "": t`Unicode or Western European`,
    "windows-1250": t({ message: `Central European`, comment: "A character set" }),
    "windows-1257": t({ message: `Baltic`, comment: "A character set" }),
    "windows-1251": t({ message: `Cyrillic`, comment: "A character set" }),
    "windows-1253": t({ message: `Greek`, comment: "A character set" }),
    "windows-1254": t({ message: `Turkish`, comment: "A character set" }),
    "windows-1255": t({ message: `Hebrew`, comment: "A character set" }),
    "windows-1256": t({ message: `Arabic`, comment: "A character set" }),
    "windows-874": t({ message: `Thai`, comment: "A character set" }),
    "windows-1258": t({ message: `Vietnamese`, comment: "A character set" }),
    gbk: t`Simplified Chinese`,
    big5: t`Traditional Chinese`,
    shift_jis: t({ message: `Japanese`, comment: "A character set" }),
    "euc-kr": t({ message: `Korean`, comment: "A character set" }),
    macintosh: t({ message: `Old Mac`, comment: "A character set" }),
  };
}

export function choicesOf(
  names: Readonly<Record<string, string>>,
): readonly { readonly id: string; readonly name: string }[] {
  return Object.entries(names).map(([id, name]) => ({ id, name }));
}
