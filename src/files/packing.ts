import { accept, refuse, type Outcome } from "../core/outcome.ts";
import { tooLarge } from "./json.ts";

function through(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream): ReadableStream<Uint8Array> {
  return new Blob([bytes]).stream().pipeThrough<Uint8Array>(stream);
}

/** Text as characters that pass through any URL: zlib, whose checksum shows damage, and then base64url. */
export async function pack(text: string): Promise<string> {
  const packed = through(new TextEncoder().encode(text), new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Stops as soon as it passes `limit` bytes, so that a short code cannot fill the memory. */
export async function unpack(code: string, limit: number): Promise<Outcome<string>> {
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (one) =>
      one.charCodeAt(0),
    );
    const reader = through(bytes, new DecompressionStream("deflate")).getReader();
    const decoder = new TextDecoder();
    let [text, size] = ["", 0];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      if (size > limit) {
        await reader.cancel();
        return tooLarge("link, unpacked,", limit);
      }
      text += decoder.decode(chunk.value, { stream: true });
    }
    return accept(text + decoder.decode());
  } catch {
    return refuse("This link has been changed or damaged on its way. Ask for it again.");
  }
}
