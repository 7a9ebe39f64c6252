let waiting: File | undefined;

/** Opens a new list that starts from this file. */
export function editFile(file: File): void {
  waiting = file;
  location.hash = "#/lists?edit=new";
}

export function takeChosenFile(): File | undefined {
  const file = waiting;
  waiting = undefined;
  return file;
}
