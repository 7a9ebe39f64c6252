import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { isFilled } from "../../../files/encodings/table.ts";
import { decodeRoles } from "../../../files/rosters/one-roster.ts";
import { inOrder } from "../../../files/rosters/names.ts";
import type { Table } from "../../../files/tables/account.ts";
import {
  instructionsFor,
  type Instructions,
  type NameOrder,
  type Separator,
  type TableInstructions,
  type AnswerKeyStyle,
} from "../../../files/tables/instructions.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { translate } from "../../ui/language/words.ts";
import { Note, Row } from "../../ui/Layout.tsx";
import { Select } from "../../ui/Select.tsx";
import { Grid } from "./Grid.tsx";
import styles from "./Import.module.css";
import { bytesIn, type ImportedFile } from "./imported-file.ts";
import { choicesOf, encodingNames, markingNames, orderNames, separatorNames } from "./words.ts";

const DEEPEST_HEADER = 10;

interface Props {
  readonly file: ImportedFile;
  readonly table: Table<unknown>;
  readonly columnNames: Readonly<Record<string, string>>;
  readonly onInstruct: (instructions: Instructions) => void;
}

interface PartProps extends Props {
  readonly onTell: (changes: TableInstructions) => void;
}

/** The reader's question. Changing a choice answers it, and so does agreeing with the ones that are shown. */
function Question({ file: { instructions }, table, onInstruct, onTell }: PartProps): ReactNode {
  const { doubt, columns, header, correct, order, separator } = table;
  if (!doubt) return null;
  const addRoles = async (roles: File): Promise<void> => {
    const bytes = await bytesIn(roles);
    onInstruct({ ...instructions, roles: bytes.ok ? decodeRoles(bytes.value) : "?" });
  };
  const agree = (): void => {
    if (doubt.about === "roles") onInstruct({ ...instructions, roles: "" });
    else if (doubt.about === "separator") onInstruct({ ...instructions, separator });
    else
      onTell(
        { columns: { columns }, header: { header }, correct: { correct }, order: { order } }[doubt.about],
      );
  };
  return (
    <>
      <Note alert>{translate(doubt.question)}</Note>
      <Row>
        {doubt.about === "roles" && (
          <FileButton icon="list" onFile={(roles) => void addRoles(roles)}>{t`Add roles.csv`}</FileButton>
        )}
        <Button icon="check" onClick={agree}>
          {doubt.about === "roles" ? t`Everyone is a pupil` : t`Read it as shown`}
        </Button>
      </Row>
    </>
  );
}

/** Another separator makes other cells, so what was said of rows and columns goes. */
function TextChoices({ file: { instructions }, table, onInstruct }: Props): ReactNode {
  const { encoding = "", separator = table.separator } = instructions;
  return (
    <details className={styles.textChoices} open={table.doubt?.about === "separator" || undefined}>
      <summary>{t`Wrong letters or cells?`}</summary>
      <div className={styles.choices}>
        <Select
          label={t({ message: `Encoding`, comment: "A text file’s character set" })}
          choices={choicesOf(encodingNames())}
          value={encoding}
          onChange={({ target }) => onInstruct({ ...instructions, encoding: target.value || undefined })}
        />
        {separator && (
          <Select
            label={t({ message: `Between cells`, comment: "Which character separates a file’s cells" })}
            choices={choicesOf(separatorNames())}
            value={separator}
            onChange={({ target }) =>
              onInstruct({ ...instructions, tables: undefined, separator: target.value as Separator })
            }
          />
        )}
      </div>
    </details>
  );
}

/** One table of a file, with all that a teacher can say about how to read it. */
export function TableEditor(props: Props): ReactNode {
  const { file, table, columnNames, onInstruct } = props;
  const { instructions } = file;
  const told = instructionsFor(table.name, instructions);
  const onTell = (changes: TableInstructions): void =>
    onInstruct({
      ...instructions,
      tables: { ...instructions.tables, [table.name]: { ...told, ...changes } },
    });
  const tops = table.rows.filter(
    (row, at) => isFilled(row) && !row.remark && (at < DEEPEST_HEADER || row.number === table.header),
  );
  const hasNames =
    table.columns.includes("name") || (table.columns.includes("given") && table.columns.includes("family"));

  return (
    <div className={styles.editor}>
      <Question {...props} onTell={onTell} />
      {!table.isFixed && (
        <div className={styles.choices}>
          <Select
            label={t({ message: `Headings`, comment: "Which row of a file has the columns’ names" })}
            choices={[
              { id: "0", name: t({ message: `None`, comment: "No row has headings" }) },
              ...tops.map(({ number }) => ({ id: String(number), name: t`Row ${number}` })),
            ]}
            value={told.header ?? table.header}
            onChange={({ target }) => onTell({ header: Number(target.value) })}
          />
          {table.correct && (
            <Select
              label={t({
                message: `The answer’s column holds`,
                comment: "Followed by a menu: the answer itself, a letter, a position",
              })}
              choices={choicesOf(markingNames())}
              value={told.correct ?? table.correct}
              onChange={({ target }) => onTell({ correct: target.value as AnswerKeyStyle })}
            />
          )}
          {hasNames && (
            <Select
              label={t`Which name is first`}
              choices={choicesOf(orderNames())}
              value={told.order ?? table.order}
              onChange={({ target }) =>
                onTell({
                  order: target.value as NameOrder,
                  columns: told.columns && inOrder(told.columns, target.value as NameOrder),
                })
              }
            />
          )}
        </div>
      )}
      <Grid table={table} told={told} columnNames={columnNames} onTell={onTell} />
      {table.name === "" && <TextChoices {...props} />}
    </div>
  );
}
