import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState } from "react";
import { LIST_LIMITS } from "../../../arithmetic/question-list.ts";
import { readQuestion } from "../../../arithmetic/reading/question.ts";
import type { Outcome } from "../../../core/outcome.ts";
import { asListed } from "../../../core/question-list.ts";
import { tidy } from "../../../files/encodings/text.ts";
import { readListFile, readListText, type Reading } from "../../../files/lists/list-file.ts";
import { lineOf } from "../../../files/lists/list-text.ts";
import type { SavedList } from "../../../files/lists/saved-list.ts";
import { storageFaultOf } from "../../storage/database.ts";
import { newId } from "../../storage/id.ts";
import { saveListOver } from "../../storage/lists.ts";
import { askToPersist } from "../../storage/saving.ts";
import { useDroppedFile } from "../../ui/useDroppedFile.ts";
import { PASTED, stemOf } from "../../widgets/import/imported-file.ts";
import { useImport } from "../../widgets/import/useImport.ts";
import { takeChosenFile } from "./chosen-file.ts";
import type { Draft, DraftSlot } from "./drafts.ts";
import { isTypedAlike, mergeTypedLists, asTyped, type TypedList } from "./typed-list.ts";

/** A long list takes a moment to read, so that waits for a gap in the typing. */
const TYPING_GAP = 150;

/** A question that the file has too is there once, as the file has it. */
function isReplaced(line: string, { questions }: Reading): boolean {
  const typed = readQuestion(line);
  return questions.some((question) =>
    typed.ok
      ? typed.value.text === question.text && !question.choices === !typed.value.choices
      : lineOf(question) === line,
  );
}

function noteOnMerge(base: TypedList, merged: TypedList, theirs: TypedList): string {
  const { title } = theirs;
  const isTitleLeftOut = title !== base.title && title !== merged.title;
  return isTitleLeftOut
    ? t`Not saved yet: this list was changed somewhere else, and named “${title}”. Its questions are now here with yours. Check them and the title, then save again.`
    : t`Not saved yet: this list was changed somewhere else. Those changes are now here with yours. Check them, then save again.`;
}

function whyNotSaved(error: unknown): string {
  return storageFaultOf(error) === "full"
    ? t`This browser’s storage is full, so the list was not saved.`
    : t`This browser’s storage is blocked, so the list was not saved.`;
}

interface ListEditing {
  readonly draft: Draft & { readonly base: TypedList };
  readonly change: (changes: Partial<Draft>) => void;
  /** How the typed questions were understood. */
  readonly preview: Outcome<Reading> | undefined;
  readonly imported: ReturnType<typeof useImport<Reading>>;
  readonly importFile: (file: File) => Promise<void>;
  readonly chooseColumns: () => Promise<void>;
  readonly save: () => void;
  /** Why it was not saved. */
  readonly failure: string | undefined;
  readonly leave: () => void;
}

/** A list from its first letter or its file until it is saved, over whatever another tab has done to it. */
export function useListEditing(slot: DraftSlot, saved: SavedList | undefined): ListEditing {
  const [id] = useState(() => saved?.id ?? newId());
  const [draft, setDraft] = useState(() => {
    const opened = asTyped(saved?.list);
    const kept: Draft = slot.current() ?? opened;
    return { ...kept, base: kept.base ?? opened };
  });
  const [preview, setPreview] = useState<Outcome<Reading>>();

  const [failure, setFailure] = useState<string>();

  function current(): typeof draft {
    return { ...draft, ...slot.current() };
  }

  function change(changes: Partial<Draft>): void {
    const changed = { ...current(), ...changes };
    slot.keep(changed);
    setDraft(changed);
  }

  const imported = useImport({
    current,
    change,
    read: readListFile,
    linesOf: ({ questions }) => questions.map(lineOf),
    isReplaced,
  });

  async function importFile(file: File): Promise<void> {
    const reading = await imported.open(file);
    const named = file.name === PASTED ? "" : stemOf(file.name).slice(0, LIST_LIMITS.title);
    if (reading) change({ title: current().title || reading.title || named });
  }

  async function chooseColumns(): Promise<void> {
    const { text } = current();
    change({ text: "" });
    await importFile(new File([text], PASTED));
    if (current().file?.name !== PASTED) change({ text });
  }

  function leave(): void {
    slot.keep(undefined);
    location.hash = "#/lists";
  }

  function takeIn(theirs: TypedList): void {
    const { base, earlier } = current();
    const began = earlier?.isWanted ? earlier.list : base;
    const merged = mergeTypedLists(began, current(), theirs);
    change({
      ...merged,
      ...(earlier?.isWanted ? { earlier: { ...earlier, list: theirs } } : { base: theirs }),
    });
    setFailure(noteOnMerge(began, merged, theirs));
  }

  async function save(): Promise<void> {
    await imported.settled();
    const { title, text, base, earlier } = current();
    const reading = await readListText(text);
    setPreview(reading);
    if (!reading.ok) return;
    const questions = reading.value.questions.map(asListed);
    if (questions.length === 0) {
      setFailure(t`A list needs at least one question.`);
      return;
    }
    const list = { title: tidy(title) || reading.value.title || t`My list`, questions };
    const over = earlier?.isWanted ? earlier : { id, list: base };
    const newer = await saveListOver({ id: over.id, list }, (found) =>
      isTypedAlike(asTyped(found), over.list),
    );
    if (newer) {
      takeIn(asTyped(newer));
      return;
    }
    askToPersist();
    leave();
  }

  useEffect(() => {
    const guard = slot.guard();
    return () => guard.unsubscribe();
  }, [slot]);

  useDroppedFile((file) => void importFile(file));
  const importChosenFile = useEffectEvent(() => {
    const file = takeChosenFile();
    if (file) void importFile(file);
  });
  useEffect(() => queueMicrotask(importChosenFile), []);

  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(
      () => void readListText(draft.text).then((reading) => isCurrent && setPreview(reading)),
      TYPING_GAP,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft.text]);

  return {
    draft,
    change,
    preview,
    imported,
    importFile,
    chooseColumns,
    failure,
    leave,
    save: () => void save().catch((error: unknown) => setFailure(whyNotSaved(error))),
  };
}
