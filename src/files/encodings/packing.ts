import { message } from "../../core/message.ts";
import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import { notOurs, parseJson, type JsonKind } from "./json.ts";
import { tooLarge } from "./too-large.ts";

function through(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream): ReadableStream<Uint8Array> {
  return new Blob([bytes]).stream().pipeThrough<Uint8Array>(stream);
}

/** Text as characters that pass through any URL: zlib, whose checksum shows damage, and then base64url. */
async function pack(text: string): Promise<string> {
  const packed = through(new TextEncoder().encode(text), new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Stops as soon as it passes `limit` bytes, so that a short code cannot fill the memory. */
async function unpack(code: string, limit: number): Promise<Outcome<string>> {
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
        return tooLarge("unpacked link", limit);
      }
      text += decoder.decode(chunk.value, { stream: true });
    }
    return accept(text + decoder.decode());
  } catch {
    return refuse(message("This link has been changed or damaged on its way. Ask for it again."));
  }
}

/** `VERSION.LENGTH.DATA`. The length tells a link that was cut off from one that was damaged. */
export async function writeCode(json: string, version = 1): Promise<string> {
  const packed = await pack(json);
  return `${version}.${packed.length}.${packed}`;
}

export async function openCode(
  code: string,
  what: JsonKind,
  limits: { readonly characters: number; readonly bytes: number },
  newest = 1,
): Promise<Outcome<unknown>> {
  if (code.length > limits.characters)
    return refuse(
      message("This link is longer than the limit of {limit} characters.", { limit: limits.characters }),
      "too-large",
    );
  // Mail folds long lines, and a link at the end of a sentence picks up its punctuation.
  const tidy = code.replace(/\s|[.,;:!?)\]>"'”]{1,9}$/g, "");
  const [, version, length, packed = ""] = /^(\d*)(?:\.(\d*)(?:\.(.*))?)?$/.exec(tidy) ?? [];
  if (version === undefined || (Number(version) === 0 && version !== "")) return notOurs(what);
  if (Number(version) > newest)
    return refuse(
      message(
        "This link is in format {version}, which is newer than this arcade. Update the arcade to open it.",
        { version: Number(version) },
      ),
      "newer",
    );
  if (packed === "" || packed.length < Number(length))
    return refuse(
      message("This link is cut off before its end. Ask for it again, and copy all of it."),
      "cut-off",
    );
  const text = await unpack(packed, limits.bytes);
  return text.ok ? parseJson(text.value, what) : text;
}
