// The form is kept in the tab's history, so that a reload or Back finds it as it was, and a new visit starts afresh.
import { useEffect, useState } from "react";
import * as v from "valibot";
import { newId } from "../../storage/id.ts";
import { typedDetails } from "../../widgets/class/typed-details.ts";
import type { Choice } from "./choice.ts";

export const USUAL_EXTRA_TIME = 1.5;
const MARK_LENGTH = 6;

const schema = v.object({
  ...typedDetails.entries,
  game: v.string(),
  mode: v.string(),
  options: v.record(v.string(), v.string()),
  listId: v.optional(v.string()),
  /** A class's id, or `BY_LINK`. Without it, whichever suits this teacher. */
  to: v.optional(v.string()),
  isSameForAll: v.boolean(),
  linksExtraTime: v.number(),
  mark: v.string(),
  seed: v.string(),
});

export type Draft = v.InferOutput<typeof schema>;
export type ChangeDraft = (changes: Partial<Draft>) => void;

/** Each change makes it another task, so a form that is sent again unchanged gives the same link. */
function newIdentity(): Pick<Draft, "mark" | "seed"> {
  return { mark: newId().slice(0, MARK_LENGTH), seed: crypto.getRandomValues(new Uint32Array(1)).join() };
}

export function asDrafted({ list, ...choice }: Choice): Pick<Draft, "game" | "mode" | "options" | "listId"> {
  return { ...choice, listId: list?.id };
}

export function useDraft(first: Choice, to: string | undefined): readonly [Draft, ChangeDraft] {
  const [draft, setDraft] = useState((): Draft => {
    const kept = v.safeParse(schema, history.state);
    if (kept.success) return kept.output;
    const blank = { title: "", due: "", goal: "", extraTimes: {}, isSameForAll: false };
    return { ...blank, ...asDrafted(first), ...newIdentity(), to, linksExtraTime: USUAL_EXTRA_TIME };
  });
  useEffect(() => {
    try {
      history.replaceState(draft, "");
    } catch {
      // Safari refuses many changes in a row. The next one will be kept.
    }
  }, [draft]);
  return [draft, (changes) => setDraft((before) => ({ ...before, ...changes, ...newIdentity() }))];
}
