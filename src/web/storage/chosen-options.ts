import * as v from "valibot";
import { remembered } from "./remembered.ts";

const choiceSchema = v.object({ value: v.string(), insteadOf: v.optional(v.string()) });

/** By each option's name: what the player chose, and what they would have had without choosing. */
type Choices = Readonly<Record<string, v.InferOutput<typeof choiceSchema>>>;

/** What each player last chose, by their id and then by the form in which they chose it. */
export const chosenOptions$ = remembered<Readonly<Record<string, Readonly<Record<string, Choices>>>>>(
  "chosen-options",
  v.record(v.string(), v.record(v.string(), v.record(v.string(), choiceSchema))),
  {},
);

export function keepChoices(player: string, form: string, choices: Choices): void {
  const all = chosenOptions$.value;
  chosenOptions$.next({ ...all, [player]: { ...all[player], [form]: choices } });
}

export function forgetChoices(player: string): void {
  const others = Object.entries(chosenOptions$.value).filter(([id]) => id !== player);
  chosenOptions$.next(Object.fromEntries(others));
}
