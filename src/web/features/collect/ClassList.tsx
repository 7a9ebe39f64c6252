import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import { readRosterText } from "../../../files/rosters/roster.ts";
import type { TaskResults } from "../../../tasks/results.ts";
import { changeTask } from "../../storage/collection.ts";
import { write } from "../../storage/database.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { translate } from "../../ui/language/words.ts";
import { Note, Row } from "../../ui/Layout.tsx";
import { Notes } from "./Notes.tsx";
import { NamesPreview } from "../../widgets/class/NamesPreview.tsx";

/** How many other tasks' lists are offered. */
const OFFERED = 4;

interface Props {
  readonly results: TaskResults;
  readonly all: readonly TaskResults[];
}

function textOf({ record }: TaskResults): string {
  return record.roster?.join("\n") ?? "";
}

function skippedInWords(row: number, why: string): string {
  return t`Row ${row} is skipped. ${why}`;
}

function ClassListDialog({ results, all, onClose }: Props & { readonly onClose: () => void }): ReactNode {
  const [text, setText] = useState(textOf(results));
  const read = text.trim() === "" ? undefined : readRosterText(text);
  const roster = read?.ok ? read.value.pupils.map(({ name }) => name) : [];
  const others = new Map(
    all
      .filter(textOf)
      .toReversed()
      .map((other) => [textOf(other), other.assignment.title]),
  );

  async function save(): Promise<string | undefined> {
    if (read && roster.length === 0) return t`No name could be read. Paste only the names, one on each line.`;
    await write((writing) => changeTask(writing, results.id, () => ({ roster })));
    onClose();
    return undefined;
  }

  return (
    <Dialog title={t`Class list`} isWide onClose={onClose}>
      <Form action={t`Save`} onSubmit={save} onCancel={onClose}>
        <label>
          <b>{t`Paste the names, to see who has not handed in`}</b>
          <textarea
            rows={7}
            dir="auto"
            spellCheck={false}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        {text === "" && (
          <Row>
            {[...others].slice(-OFFERED).map(([names, title]) => (
              <Button key={names} onClick={() => setText(names)}>
                {t({
                  message: `As for ${title}`,
                  comment: "Button: use the class list of the task with this title",
                })}
              </Button>
            ))}
          </Row>
        )}
        {read && !read.ok && <Note alert>{translate(read.problem)}</Note>}
        {read?.ok && (
          <Notes
            notes={[
              ...read.value.problems.map(({ message }) => translate(message)),
              ...read.value.skipped.map(({ row, why }) => skippedInWords(row, translate(why))),
            ]}
          />
        )}
        <NamesPreview names={roster} />
      </Form>
    </Dialog>
  );
}

export function ClassList(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="list" onClick={() => setOpen(true)}>{t`Class list`}</Button>
      {isOpen && <ClassListDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
