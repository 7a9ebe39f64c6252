/** Notepad, PowerShell and Excel mark UTF-16 with its first two bytes; without them its zeros give it away. */
function utf16In([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : undefined;
}

/** UTF-8, UTF-16, or the Windows-1252 of Excel's plain CSV. */
export function decode(bytes: Uint8Array): string {
  const utf16 = utf16In(bytes);
  try {
    return new TextDecoder(utf16, { fatal: !utf16 }).decode(bytes);
  } catch {
    return decodeAs("windows-1252", bytes);
  }
}

/** Throws if there is no such encoding. */
export function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Except as a stream, Node.js 20 takes Windows-1252 for Latin-1, and so loses the dash that Word puts for a minus.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

/** Text as it was meant: without stray spaces, or the codes that would turn the text around it backwards. */
export function tidy(typed: string): string {
  return typed
    .normalize()
    .replace(/[\u202a-\u202e\u2066-\u2069\u200b\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
