import type { ReactNode } from "react";
import { quote } from "../../../core/outcome.ts";
import type { Reading } from "../../../files/lists/list-file.ts";
import type { Instructions } from "../../../files/tables/instructions.ts";
import { Section } from "../../ui/Layout.tsx";
import type { ImportedFile } from "../../widgets/import/imported-file.ts";
import { TableEditor } from "../../widgets/import/TableEditor.tsx";
import { LIST_COLUMN_NAMES } from "../../widgets/import/words.ts";

interface Props {
  readonly file: ImportedFile;
  readonly reading: Reading;
  readonly onInstruct: (instructions: Instructions) => void;
}

export function badRowsIn({ tables }: Reading): number {
  return tables.flatMap(({ entries }) => [
    ...new Set(entries.filter(({ kind }) => kind === "problem").map(({ row }) => row)),
  ]).length;
}

function summaryOf(reading: Reading): string {
  const [count, bad] = [reading.questions.length, badRowsIn(reading)];
  if (reading.tables.every(({ doubt }) => doubt)) return "Nothing is added until you have chosen.";
  const added = count === 1 ? "Added 1 question." : `Added ${count} questions.`;
  const toMend =
    bad === 1
      ? "1 row is left out unless you mend it here."
      : `${bad} rows are left out unless you mend them here.`;
  return bad > 0 ? `${added} ${toMend}` : added;
}

export function FileSection({ file, reading, onInstruct }: Props): ReactNode {
  return (
    <Section title={`From ${quote(file.name)}`}>
      <p aria-live="polite">
        <b>{summaryOf(reading)}</b>
      </p>
      {reading.tables.map((table) => (
        <div key={table.name}>
          {reading.tables.length > 1 && <h3>Sheet {quote(table.name)}</h3>}
          <TableEditor file={file} table={table} columnNames={LIST_COLUMN_NAMES} onInstruct={onInstruct} />
        </div>
      ))}
    </Section>
  );
}
