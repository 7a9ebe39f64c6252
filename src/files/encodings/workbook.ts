import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { unmistakable } from "../../arithmetic/numbers/notation.ts";
import { message } from "../../core/message.ts";
import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import { formatsIn } from "./cell-formats.ts";
import { tooLarge } from "./too-large.ts";
import { AS_SHOWN, readableSheet } from "./readable-sheet.ts";
import { cellOf, type Row } from "./table.ts";

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

type TextCleaner = (text: string) => string;

const LIMITS = { unpacked: 10_000_000, sheets: 30 };

/** Unpacks only what the reader needs, and stops at the limit, so that a small file cannot fill the memory. */
export function partsOf(bytes: Uint8Array, wanted: RegExp): Outcome<Unzipped> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!wanted.test(name)) return false;
      size += originalSize;
      return size <= LIMITS.unpacked;
    },
  });
  return size > LIMITS.unpacked ? tooLarge("unpacked file", LIMITS.unpacked) : accept(parts);
}

/** A number as the spreadsheet shows it, without the noise of floating point, and never to be taken for thousands. */
function textOf(cell: unknown, clean: TextCleaner): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  if (typeof cell === "number")
    return unmistakable(cell.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 15 }));
  return typeof cell === "string" || typeof cell === "boolean" ? clean(String(cell)) : "";
}

function rowOf(values: readonly unknown[], index: number, clean: TextCleaner): Row {
  const halves = values.map((value) =>
    typeof value === "string" && value.includes(AS_SHOWN) ? value.split(AS_SHOWN) : undefined,
  );
  const row = {
    number: index + 1,
    cells: values.map((value, at) => textOf(halves[at]?.[1] ?? value, clean)),
  };
  if (!halves.some(Boolean)) return row;
  return {
    ...row,
    unformatted: values.map((value, at) => textOf(halves[at] ? Number(halves[at][0]) : value, clean)),
  };
}

async function sheetsOf(bytes: Uint8Array, clean: TextCleaner): Promise<Outcome<readonly Sheet[]>> {
  const parts = partsOf(bytes, /\.(?:xml|rels)$/);
  if (!parts.ok) return parts;
  const files = parts.value;
  if (!files["xl/workbook.xml"])
    return refuse(message("This is no Excel workbook. Save or export it as xlsx, CSV or text."), "foreign");
  const sheets = Object.entries(files)
    .map(([name, part]) => [name, strFromU8(part)] as const)
    .filter(([, xml]) => xml.includes("sheetData"));
  if (sheets.length > LIMITS.sheets)
    return refuse(
      message("This workbook has more than the limit of {limit} sheets.", { limit: LIMITS.sheets }),
      "too-large",
    );
  const formats = files["xl/styles.xml"] ? formatsIn(strFromU8(files["xl/styles.xml"])) : [];
  for (const [name, xml] of sheets) {
    const sheet = readableSheet(xml, formats);
    if (!sheet.ok) return sheet;
    files[name] = strToU8(sheet.value);
  }
  // Packed again uncompressed, since the reader would inflate large parts in a worker that the site's policy forbids.
  const read = await readXlsxFile(zipSync(files, { level: 0 }).buffer);
  return accept(
    read.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((values, index) => rowOf(values, index, clean)),
    })),
  );
}

/** Unless another `clean` is given, a cell's text is tidied and cut to the longest that a list or a roster takes. */
export function readWorkbook(
  bytes: Uint8Array,
  clean: TextCleaner = cellOf,
): Promise<Outcome<readonly Sheet[]>> {
  return sheetsOf(bytes, clean).catch(() =>
    refuse(message("This workbook is cut off or damaged. Save it again, or as CSV.")),
  );
}
