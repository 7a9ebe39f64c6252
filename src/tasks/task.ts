import { readAssignedGame, type AssignedGame } from "../api/assigned-game.ts";
import { message } from "../core/message.ts";
import { accept, refuse, type Outcome } from "../core/outcome.ts";
import { shortHash } from "../files/encodings/hash.ts";
import { LABEL_PARTS, labelAsQuery, readLabel, taskIdOf, type TaskLabel } from "../files/hand-ins/label.ts";
import { HAND_IN_PATH } from "../files/hand-ins/hand-in.ts";

/** A game with its options, as an address gives them. */
export interface Playable {
  readonly game: string;
  /** A query, without the parts that belong to a task or a frame, and without a language. */
  readonly options: string;
  readonly assigned: AssignedGame;
}

/** Work that is handed out as a link. */
export interface Task extends Playable {
  readonly id: string;
  readonly label: TaskLabel;
}

/** From a whole link, or only its end, as people paste it. */
export function partsOfAddress(address: string): readonly [game: string, query: URLSearchParams] {
  const hash = address
    .trim()
    .replace(/^[^#]*#/, "")
    .replace(/[\r\n]/g, "");
  const [, game = "", search] = /^\/*([^?]*?)\/*(?:\?(.*))?$/.exec(hash) ?? [];
  return [game.toLowerCase(), new URLSearchParams(search)];
}

function optionsIn(query: URLSearchParams): URLSearchParams {
  return new URLSearchParams(
    [...query].filter(([name]) => ![...LABEL_PARTS, "embed", "lang"].includes(name.trim().toLowerCase())),
  );
}

export async function readPlayable(game: string, query: URLSearchParams): Promise<Outcome<Playable>> {
  const options = optionsIn(query).toString();
  const assigned = await readAssignedGame(game, options);
  return assigned.ok ? accept({ game, options, assigned: assigned.value }) : assigned;
}

export function taskOf(playable: Playable, label: TaskLabel): Task {
  return { ...playable, id: taskIdOf(label), label };
}

export async function readTask(address: string): Promise<Outcome<Task>> {
  const [game, query] = partsOfAddress(address);
  if (address.includes(HAND_IN_PATH))
    return refuse(message("This is a hand-in. The work’s link is the one that pupils open to play."));
  const playable = await readPlayable(game, query);
  if (!playable.ok) return playable;
  const label = readLabel(query);
  return label.ok ? accept(taskOf(playable.value, label.value)) : label;
}

/** The part from the `#` on. With `times`, it gives so many times the usual time. */
export function addressOf({ game, options, label }: Task, times?: number): string {
  const query = new URLSearchParams(options);
  if (times === 1) query.delete("slow");
  else if (times) query.set("slow", String(times));
  return `#/${game}?${[query.toString(), labelAsQuery(label)].filter(Boolean).join("&")}`;
}

/** Differs if anything about the task does. */
export function fingerprintOf(task: Task): string {
  return shortHash(addressOf(task));
}
