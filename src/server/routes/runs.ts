import { Hono } from "hono";
import { REPLAY_LIMITS } from "../../core/replay.ts";
import { requirementsFor } from "../assignments/requirements.ts";
import { idOf } from "../http/guards.ts";
import { cutOff, limitedTo, queryWith } from "../http/input.ts";
import { refusal } from "../http/refusal.ts";
import { checkQuota } from "../runs/quota.ts";
import { signedInAs, type ApiEnv } from "./context.ts";

/** The body is a replay, which a worker thread parses. */
export const runRoutes = new Hono<ApiEnv>().post(
  "/",
  signedInAs("pupil"),
  limitedTo(REPLAY_LIMITS.bytes, "replay"),
  queryWith("assignment"),
  async (context) => {
    const { db, services, user: pupil } = context.var;
    const text = await context.req.text().catch(cutOff);
    const id = idOf(context.req.valid("query").assignment);
    // A run for work that has been removed, or was never theirs, is kept as free play.
    const assignment = id ? await requirementsFor(db, pupil, id) : undefined;
    const verified = await services.verifyRun(pupil, { text, receivedAt: Date.now(), assignment });
    if (!verified.ok) throw refusal(verified.cause === "too-large" ? 413 : 422, verified.problem);
    const { run, replay, isSetWork } = verified.value;
    await checkQuota(db, pupil, run);
    const isNews = await services.writeRun({
      replay,
      run: { ...run, pupil_id: pupil, assignment_id: isSetWork ? id : null },
    });
    return context.json({ id: run.id }, isNews ? 201 : 200);
  },
);
