import type { HttpBindings } from "@hono/node-server";
import { vValidator } from "@hono/valibot-validator";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { every } from "hono/combine";
import { HTTPException } from "hono/http-exception";
import type { GenericSchema } from "valibot";
import { refusalFor } from "../../core/check.ts";
import { message } from "../../core/message.ts";
import { tooLarge, type LimitedInput } from "../../files/encodings/too-large.ts";
import { refusal, replyWith } from "./refusal.ts";

const SMALL_BODY = 16_000;
/** Room for a thousand names, or the longest question list. */
export const LARGE_BODY = 400_000;

/** For a body that could not be read to its end. A refusal of one that could is passed on. */
export function cutOff(error: unknown): never {
  if (error instanceof HTTPException) throw error;
  throw refusal(400, message("The request was cut off."));
}

/** `what` names the body in the refusal. */
export function limitedTo(maxSize: number, what: LimitedInput): MiddlewareHandler {
  const onError = (context: Context): Response => {
    // `bodyLimit` opens the body a moment later and leaves it unread, which would block the connection's next request.
    const { incoming } = context.env as HttpBindings;
    setImmediate(() => incoming.removeAllListeners("data").resume());
    return replyWith(refusal(413, tooLarge(what, maxSize).problem), context);
  };
  const limited = bodyLimit({ maxSize, onError });
  return (context, next) => {
    // `bodyLimit` makes a web stream of every body, which costs much memory. Node.js holds a body to its stated length.
    const isKnownToFit = Number(context.req.header("Content-Length")) <= maxSize;
    return isKnownToFit ? next() : limited(context, next).catch(cutOff);
  };
}

/** The API takes JSON under any label, as `curl -d` sends it. The validator reads only what is labelled JSON. */
const labelAsJson: MiddlewareHandler = (context, next) => {
  context.req.raw.headers.set("Content-Type", "application/json");
  return next();
};

/** Tells the handler what it gets from `req.valid("json")`, and the typed client what it must send. */
type JsonBody<Value> = MiddlewareHandler<object, string, { in: { json: Value }; out: { json: Value } }>;

export function jsonBody<Value extends object>(
  schema: GenericSchema<unknown, Value>,
  limit = SMALL_BODY,
): JsonBody<Value> {
  const validated = vValidator("json", schema, (result) => {
    // For translators: What a page sent to the class server. The {subject} of a sentence about what is wrong with it.
    if (!result.success) throw refusal(400, refusalFor(result.issues[0], message("The request")).problem);
  });
  return every(limitedTo(limit, "request"), labelAsJson, validated);
}

type Query<Name extends string> = Partial<Record<Name, string>>;

/** Names a route's query for the typed client. Each part is optional, and the handler says what is wrong with one. */
export function queryWith<Name extends string>(
  ...names: readonly Name[]
): MiddlewareHandler<object, string, { in: { query: Query<Name> }; out: { query: Query<Name> } }> {
  return (context, next) => {
    const given = names.map((name) => [name, context.req.query(name)]);
    context.req.addValidatedData("query", Object.fromEntries(given) as object);
    return next();
  };
}
