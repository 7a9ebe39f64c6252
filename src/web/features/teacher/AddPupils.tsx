import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useDeferredValue, useRef, useState, type ReactNode } from "react";
import type { Card, Dashboard } from "../../../api/replies.ts";
import { quote } from "../../../core/outcome.ts";
import { readRosterFile, readRosterText } from "../../../files/rosters/roster.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Form } from "../../ui/Form.tsx";
import { Note, Row, Section } from "../../ui/Layout.tsx";
import { Select } from "../../ui/Select.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { useDroppedFile } from "../../ui/useDroppedFile.ts";
import { TableEditor } from "../../widgets/import/TableEditor.tsx";
import { useImport, type TextWithFile } from "../../widgets/import/useImport.ts";
import { rosterColumnNames } from "../../widgets/import/words.ts";
import { splitRoster } from "./newcomers.ts";
import { keepRosterDraft, rosterDraft } from "./roster-draft.ts";
import { classApi } from "../../storage/class/teacher-api.ts";
import styles from "../../widgets/class/Teacher.module.css";
import { isolated } from "../../ui/language/intl.ts";
import { translate } from "../../ui/language/words.ts";
import { PASTED } from "../../widgets/import/imported-file.ts";
import { NamesPreview } from "../../widgets/class/NamesPreview.tsx";

const MOST_NOTES = 12;

interface Props {
  readonly group: Dashboard;
  readonly onAdded: (cards: readonly Card[]) => void;
  readonly onCancel: (() => void) | undefined;
}

/** A file is read in the browser, and only the names that the preview shows are sent. */
export function AddPupils({ group, onAdded, onCancel }: Props): ReactNode {
  const change = useChange();
  const [draft, setDraft] = useState<TextWithFile>(() => rosterDraft(group.id) ?? { text: "" });
  const latest = useRef(draft);
  const { text, file } = draft;
  const roster = readRosterText(useDeferredValue(text));
  const { pupils, problems } = roster.ok
    ? roster.value
    : { pupils: [], problems: [{ message: roster.problem }] };
  const [addsAgain, setAddsAgain] = useState(false);
  const namesToAdd = (typed: readonly { readonly name: string }[]): readonly string[] =>
    splitRoster(typed, addsAgain ? [] : group.pupils).newcomers;
  const names = namesToAdd(pupils);
  const { alreadyHere } = splitRoster(pupils, group.pupils);
  const skipped = roster.ok && !roster.value.tables[0]?.doubt ? roster.value.skipped : [];
  const notes = [
    ...problems.map(({ message }) => translate(message)),
    ...skipped.map(({ row, why }) => {
      const reason = translate(why);
      return t({ message: `Row ${row} is skipped. ${reason}`, comment: "The reason is a whole sentence." });
    }),
  ];
  const moreNotes = notes.length - MOST_NOTES;
  const newPupils = names.length;
  const fileName = quote(file?.name ?? "");
  const namesakes = <bdi>{alreadyHere.map(isolated).join(", ")}</bdi>;
  const [typedTable] = roster.ok ? roster.value.tables : [];

  function edit(changed: TextWithFile): void {
    latest.current = changed;
    keepRosterDraft({ ...changed, group: group.id });
    setDraft(changed);
  }

  const imported = useImport({
    current: () => latest.current,
    change: edit,
    read: readRosterFile,
    linesOf: (read) => read.pupils.map(({ name }) => name),
    isReplaced: () => false,
  });
  const [table] = imported.reading?.tables ?? [];
  useDroppedFile((dropped) => void imported.open(dropped));

  async function chooseColumns(): Promise<void> {
    edit({ text: "" });
    if (!(await imported.open(new File([text], PASTED)))) edit({ text });
  }

  function cancel(): void {
    keepRosterDraft();
    onCancel?.();
  }

  async function add(): Promise<string | undefined> {
    await imported.settled();
    const read = readRosterText(latest.current.text);
    if (!read.ok) return translate(read.problem);
    if (read.value.pupils.length === 0) return t`Type, paste or import some names first.`;
    const json = { names: namesToAdd(read.value.pupils), awaitsPrinting: true };
    if (json.names.length === 0) return t`All of these pupils are in the class already.`;
    return change(classApi.pupils.$post({ param: { class: group.id }, json }), (added) => {
      keepRosterDraft();
      onAdded(added.pupils);
    });
  }

  return (
    <Section title={t`Add pupils`}>
      <Form
        action={
          newPupils > 0 ? plural(newPupils, { one: `Add # pupil`, other: `Add # pupils` }) : t`Add pupils`
        }
        onSubmit={add}
        onCancel={onCancel && cancel}
      >
        {imported.refusal && <Note alert>{imported.refusal}</Note>}
        {file && table && (
          <>
            <h3>
              {t({ message: `From ${fileName}`, comment: "Above the table that was read from this file" })}
            </h3>
            {imported.reading?.sheets && (
              <Select
                label={t({ message: `Sheet`, comment: "One sheet of a spreadsheet" })}
                choices={imported.reading.sheets.map((name) => ({ id: name, name }))}
                value={file.instructions.sheet ?? table.name}
                onChange={({ target }) => imported.instruct({ ...file.instructions, sheet: target.value })}
              />
            )}
            <TableEditor
              file={file}
              table={table}
              columnNames={rosterColumnNames()}
              onInstruct={imported.instruct}
            />
          </>
        )}
        <label>
          <b>{t`Names, one on each line`}</b>
          <textarea
            rows={7}
            value={text}
            spellCheck={false}
            onChange={({ target }) => edit({ file, text: target.value })}
          />
        </label>
        <Row>
          <FileButton icon="list" onFile={(chosen) => void imported.open(chosen)}>
            {t({ message: `Import a roster`, comment: "A roster is a file of pupils’ names." })}
          </FileButton>
          {!file && typedTable && (typedTable.columns.length > 1 || typedTable.header > 0) && (
            <Button onClick={() => void chooseColumns()}>{t`Choose columns`}</Button>
          )}
          <p className={styles.soft}>
            {t`Excel, CSV, Google Classroom, Canvas, Moodle or OneRoster. Only names are taken.`}
          </p>
        </Row>
        {notes.slice(0, MOST_NOTES).map((note, index) => (
          <Note key={index} alert={index < problems.length}>
            {note}
          </Note>
        ))}
        {moreNotes > 0 && (
          <p>{plural(moreNotes, { one: `And # more like these.`, other: `And # more like these.` })}</p>
        )}
        {alreadyHere.length > 0 && (
          <>
            <Note>
              <Trans>In the class already: {namesakes}</Trans>
            </Note>
            <Switch
              label={t`Add them too, as other pupils with the same names`}
              on={addsAgain}
              onChange={setAddsAgain}
            />
          </>
        )}
        <NamesPreview names={names} />
      </Form>
    </Section>
  );
}
