import { newId } from "../../storage/id.ts";

let waiting: File | undefined;

/** Opens a new list that starts from this file. An earlier import that is unfinished keeps its own address. */
export function editFile(file: File): void {
  waiting = file;
  location.hash = `#/lists?edit=import-${newId()}`;
}

export function takeChosenFile(): File | undefined {
  const file = waiting;
  waiting = undefined;
  return file;
}
