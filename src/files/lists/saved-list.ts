import * as v from "valibot";
import { listSchema } from "../../arithmetic/question-list.ts";
import { detailsOf, type QuestionList } from "../../core/question-list.ts";
import { idSchema } from "../../core/replay-schema.ts";
import { shortHash } from "../encodings/hash.ts";

/** Lists belong to the device, so every player on it can play a teacher's. */
export interface SavedList {
  readonly id: string;
  readonly list: QuestionList;
}

export const savedListSchema: v.GenericSchema<SavedList> = v.object({ id: idSchema, list: listSchema });

function flat({ title, questions }: QuestionList): string {
  return JSON.stringify([
    title,
    questions.map((one) => [one.text, one.answer, ...[detailsOf(one)].filter(Boolean)]),
  ]);
}

export function isSameList(a: QuestionList, b: QuestionList): boolean {
  return flat(a) === flat(b);
}

export const DELETED = "deleted";

/** A short text that changes whenever a list does. It is stored, so how it is made must not change. */
export function stampOf(list: QuestionList | null): string {
  return list ? shortHash(flat(list)) : DELETED;
}
