import { useEffect, useEffectEvent } from "react";

/** Takes a file that is dropped anywhere on the page, which would otherwise be opened as a replay. */
export function useDroppedFile(onFile: (file: File) => void): void {
  const onDrop = useEffectEvent((event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onFile(file);
  });
  useEffect(() => {
    document.addEventListener("drop", onDrop);
    return () => document.removeEventListener("drop", onDrop);
  }, []);
}
