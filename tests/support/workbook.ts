import { strToU8, zipSync } from "fflate";

type Cell = string | number | { date: number } | { value: number; format: string } | { xml: string } | null;

const SCHEMAS = "http://schemas.openxmlformats.org";

function cellXml(cell: Cell, place: string, formats: string[]): string {
  if (cell === null) return "";
  if (typeof cell === "string") return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
  if ("format" in cell)
    return `<c r="${place}" s="${formats.push(cell.format) + 1}"><v>${cell.value}</v></c>`;
  return "date" in cell ? `<c r="${place}" s="1"><v>${cell.date}</v></c>` : cell.xml;
}

/** The least that is an xlsx file. `after` is more XML for the end of each sheet's rows. */
export function workbook(sheets: Record<string, Cell[][]>, after = ""): Uint8Array {
  const names = Object.keys(sheets);
  const each = (write: (number: number, name: string) => string): string =>
    names.map((name, index) => write(index + 1, name)).join("");
  const parts: Record<string, string> = {
    "xl/workbook.xml": `<workbook xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${SCHEMAS}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="s" Type="${SCHEMAS}/officeDocument/2006/relationships/styles" Target="styles.xml"/></Relationships>`,
  };
  const formats: string[] = [];
  for (const [index, rows] of Object.values(sheets).entries()) {
    const xml = rows.map(
      (cells, y) =>
        `<row r="${y + 1}">${cells.map((cell, x) => cellXml(cell, `${"ABCDEFGHIJ"[x]}${y + 1}`, formats)).join("")}</row>`,
    );
    parts[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet><sheetData>${xml.join("")}${after}</sheetData></worksheet>`;
  }
  const codes = formats.map(
    (code, at) => `<numFmt numFmtId="${200 + at}" formatCode="${code.replaceAll('"', "&quot;")}"/>`,
  );
  const styles = [0, 16, ...formats.map((_, at) => 200 + at)].map((id) => `<xf numFmtId="${id}"/>`);
  parts["xl/styles.xml"] =
    `<styleSheet><numFmts>${codes.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
