// A choice of steps, as an address writes it: `moon,add-bytes,times-7`. A world stands for all of its steps.
import type { Message } from "../../core/message.ts";
import { ASKING_STEPS, ASKING_WORLDS } from "./steps.ts";

/** The chosen steps of each world that has any, in teaching order. */
type Topics = readonly (readonly string[])[];

export function topicsAmong(names: readonly string[]): Topics {
  return ASKING_WORLDS.map(({ id, steps }) =>
    steps.map((step) => step.id).filter((step) => names.includes(id) || names.includes(step)),
  ).filter((steps) => steps.length > 0);
}

/** Undefined if it names nothing, or anything unknown. */
export function readTopics(text: string): Topics | undefined {
  const names = text.split(",").map((name) => name.trim());
  const isKnown = (name: string): boolean =>
    ASKING_STEPS.has(name) || ASKING_WORLDS.some(({ id }) => id === name);
  return names.every(isKnown) ? topicsAmong(names) : undefined;
}

function namesOf(topics: Topics): readonly { readonly id: string; readonly title: Message }[] {
  const chosen = topics.flat();
  return ASKING_WORLDS.flatMap(({ id, topic, steps }) => {
    const own = steps.filter((step) => chosen.includes(step.id));
    return own.length === steps.length ? [{ id, title: topic }] : own;
  });
}

export function writeTopics(topics: Topics): string {
  return namesOf(topics)
    .map(({ id }) => id)
    .join();
}

export function titlesOf(topics: Topics): readonly Message[] {
  return namesOf(topics).map(({ title }) => title);
}
