// What was typed and not saved, so that leaving the page loses nothing. Each open editor has a slot of its own, since
// one list may be open in two tabs.
import type { Subscription } from "rxjs";
import * as v from "valibot";
import { newId } from "../../storage/id.ts";
import { remembered } from "../../storage/remembered.ts";
import { importedFileSchema } from "../../widgets/import/imported-file.ts";
import type { TextWithFile } from "../../widgets/import/useImport.ts";
import { isTypedAlike, type TypedList } from "./typed-list.ts";

export interface Draft extends TypedList, TextWithFile {
  /** The saved list that an imported file is a new form of. `isWanted` is false once the teacher would rather keep both. */
  readonly earlier?:
    { readonly id: string; readonly list: TypedList; readonly isWanted: boolean } | undefined;
  /** The saved list that it began from. */
  readonly base?: TypedList;
}

const typed = { title: v.string(), text: v.string() };

/** By slot, oldest first. A slot's name begins with its subject: a list's id, "new", or "import-" and an id. */
export const drafts$ = remembered<Record<string, Draft>>(
  "list-drafts",
  v.record(
    v.string(),
    v.object({
      ...typed,
      base: v.optional(v.object(typed)),
      file: v.optional(importedFileSchema),
      earlier: v.optional(v.object({ id: v.string(), list: v.object(typed), isWanted: v.boolean() })),
    }),
  ),
  {},
);

function slotsOf(subject: string): readonly string[] {
  return Object.keys(drafts$.value).filter((slot) => slot.split(" ")[0] === subject);
}

function keepDraft(slot: string, draft: Draft | undefined): void {
  const others = Object.entries(drafts$.value).filter(([other]) => other !== slot);
  drafts$.next(Object.fromEntries(draft ? [...others, [slot, draft]] : others));
}

export function hasDraft(subject: string): boolean {
  return slotsOf(subject).length > 0;
}

/** The latest draft of each subject. */
export function bySubject(drafts: Readonly<Record<string, Draft>>): ReadonlyMap<string, Draft> {
  return new Map(Object.entries(drafts).map(([slot, draft]) => [slot.split(" ")[0] ?? "", draft]));
}

/** One editor's hold on what has been typed in it. */
export interface DraftSlot {
  /** Undefined while nothing is unsaved. */
  current(): Draft | undefined;
  keep(draft: Draft | undefined): void;
  /** While it is subscribed, the draft is put back if another tab takes it over or overwrites it. */
  guard(): Subscription;
}

/** A new slot, which takes over the draft that was typed on this very page, or else the latest of the subject. */
export function openSlot(subject: string): DraftSlot {
  const slot = `${subject} ${newId()}`;
  const earlier = slotsOf(subject);
  const left = earlier.find((one) => one === history.state) ?? earlier.at(-1);
  let own = left === undefined ? undefined : drafts$.value[left];
  history.replaceState(slot, "");
  if (left !== undefined) {
    keepDraft(slot, own);
    keepDraft(left, undefined);
  }

  return {
    current: () => own,
    keep(draft) {
      own = draft;
      keepDraft(slot, draft);
    },
    guard: () =>
      drafts$.subscribe(({ [slot]: kept }) => {
        if (own && !(kept && isTypedAlike(kept, own))) keepDraft(slot, own);
      }),
  };
}
