import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { ErrorReply } from "../../api/replies.ts";
import { inEnglish, message, type Message } from "../../core/message.ts";

export class Refused extends HTTPException {
  readonly problem: Message;
  readonly retryAfter: number | undefined;

  constructor(status: ContentfulStatusCode, problem: Message, retryAfter: number | undefined) {
    super(status, { message: inEnglish(problem) });
    this.problem = problem;
    this.retryAfter = retryAfter;
  }
}

/** Thrown to answer with a status and words for a person. */
export function refusal(status: ContentfulStatusCode, problem: Message, retryAfter?: number): Refused {
  return new Refused(status, problem, retryAfter);
}

export function busy(retryAfter?: number): Refused {
  return refusal(503, message("The server is busy. Try again in a moment."), retryAfter);
}

/** The server knows no language but English. A page asks for the code too, and translates that. */
export function replyWith({ status, problem, retryAfter }: Refused, { req }: Context): Response {
  const wantsCodes = req.header("Nibble-Messages") === "codes";
  const body: ErrorReply = { problem: inEnglish(problem), ...(wantsCodes && { message: problem }) };
  const headers = retryAfter === undefined ? undefined : { "Retry-After": String(retryAfter) };
  return Response.json(body, { status, headers });
}

const NO_SUCH = {
  assignment: message("There is no such assignment."),
  class: message("There is no such class."),
  homework: message("There is no such homework."),
  list: message("There is no such list."),
  "live game": message("There is no such live game."),
  player: message("There is no such player."),
  pupil: message("There is no such pupil."),
  run: message("There is no such run."),
  teacher: message("There is no such teacher."),
};

/** What is someone else's is not there either. */
export function found<Value>(value: Value | undefined, what: keyof typeof NO_SUCH): Value {
  if (value === undefined) throw refusal(404, NO_SUCH[what]);
  return value;
}
