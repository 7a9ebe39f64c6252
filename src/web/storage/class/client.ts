import { hc } from "hono/client";
import type { ErrorReply } from "../../../api/replies.ts";
import type { ClassroomRoutes } from "../../../server/api.ts";
import { message } from "../../../core/message.ts";
import { translate } from "../../ui/language/words.ts";

/** Status 0 means that nothing answered. `problem` is in the page's language. */
export type Reply<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly status: number; readonly problem: string };

/** Relative, like every address of the site. */
export const API = "api/v1";
const PATIENCE = 40_000;

const NO_ANSWER = message("The class server cannot be reached. Check the network, and try again.");

/** Asks for refusals in a form that the page can translate. */
export const WITH_CODES = { headers: { "Nibble-Messages": "codes" } };

/** Each route as a function, typed by the server's own code. Pass what one gives to `ask`. */
export const api = hc<ClassroomRoutes>(API, {
  ...WITH_CODES,
  fetch: (address: RequestInfo | URL, init?: RequestInit) =>
    fetch(address, { signal: AbortSignal.timeout(PATIENCE), ...init }),
});

/** A request says which pupil it is made for, in case another tab has signed someone else in. */
export function asPupil(id: string): { headers: Record<string, string> } {
  return { headers: { "Nibble-Pupil": id } };
}

export interface JsonResponse<Value> extends Pick<Response, "ok" | "status"> {
  json(): Promise<Value>;
}

/** Never fails. */
export async function ask<Value>(request: Promise<JsonResponse<Value>>): Promise<Reply<Value>> {
  try {
    const response = await request;
    // A proxy's or a Wi-Fi portal's page is no answer of ours, whatever its status.
    const value = await response.json();
    if (response.ok) return { ok: true, value };
    const refusal = value as Partial<ErrorReply>;
    const problem = translate(refusal.message ?? refusal.problem ?? NO_ANSWER);
    return { ok: false, status: response.status, problem };
  } catch {
    return { ok: false, status: 0, problem: translate(NO_ANSWER) };
  }
}
