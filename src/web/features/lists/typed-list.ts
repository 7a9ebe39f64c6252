import type { QuestionList } from "../../../core/question-list.ts";
import { lineOf } from "../../../files/lists/list-text.ts";
import { mergedLines } from "../../widgets/import/merged-lines.ts";

/** A list as it stands in the editor's two boxes. */
export interface TypedList {
  readonly title: string;
  readonly text: string;
}

export function asTyped(list: QuestionList | undefined): TypedList {
  return { title: list?.title ?? "", text: list?.questions.map(lineOf).join("\n") ?? "" };
}

export function isTypedAlike(a: TypedList, b: TypedList): boolean {
  return a.title === b.title && a.text === b.text;
}

/** Both sides' changes to `base`. A question that both rewrote is there in both forms. Of two new titles, mine stands. */
export function mergeTypedLists(base: TypedList, mine: TypedList, theirs: TypedList): TypedList {
  const lines = mergedLines(base.text.split("\n"), mine.text.split("\n"), theirs.text.split("\n"));
  return { title: mine.title === base.title ? theirs.title : mine.title, text: lines.join("\n") };
}
