// Numbers as a spreadsheet shows them.
import { decodeXML } from "entities/decode";
import { format, getFormatInfo } from "numfmt";
import { Parser } from "saxen";

/** The numbered formats that change what a number says. Marks between thousands are left out. */
const BUILT_IN: Readonly<Record<string, string>> = {
  1: "0",
  2: "0.00",
  3: "0",
  4: "0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  18: "h:mm AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  45: "mm:ss",
};

/** The format of each cell style, in the order in which cells count them. */
export function formatsIn(styles: string): readonly (string | undefined)[] {
  const codes = new Map(Object.entries(BUILT_IN));
  const used: string[] = [];
  let section = "";
  new Parser()
    .on("openTag", (tag, readAttributes) => {
      const name = tag.replace(/.*:/, "");
      const { numFmtId = "0", formatCode = "" } = readAttributes();
      if (/^(?:numFmts|cellXfs|cellStyleXfs|dxfs)$/.test(name)) section = name;
      if (name === "numFmt" && section === "numFmts") codes.set(numFmtId, decodeXML(formatCode));
      if (name === "xf" && section === "cellXfs") used.push(numFmtId);
    })
    .parse(styles);
  return used.map((id) => codes.get(id));
}

/** Excel's own limit. */
const LONGEST_FORMAT = 255;

/** Below this a number is written out, so that it can be typed as one. */
const HUGE = 1e15;

/** Undefined where the format adds nothing, or makes a date, which is reported as such. */
export function displayed(value: number, code: string | undefined): string | undefined {
  if (!code || code.length > LONGEST_FORMAT || /^(?:general|@)$/i.test(code)) return undefined;
  try {
    const { type } = getFormatInfo(code);
    if (type === "scientific") return Math.abs(value) < HUGE ? undefined : format(code, value);
    if (/date|error/.test(type)) return undefined;
    return format(code, value)
      .replace(/(?<=\d),(?=\d{3})/g, "")
      .replace(/^\s*\((.*)\)\s*$/, "-$1")
      .replace(/ ?\/ ?/, "/")
      .replace(/\.\d{3}(?!\d)/, "$&0");
  } catch {
    return undefined;
  }
}
