import { Hono } from "hono";
import { deleteCookie, getCookie } from "hono/cookie";
import type { ClassList, RunIndex } from "../../api/replies.ts";
import { pupilSignIn, REPLAYS_AT_ONCE, tidyCode } from "../../api/requests.ts";
import { message } from "../../core/message.ts";
import { preferencesSchema, type PlayerPreferences } from "../../files/profile.ts";
import { COSTS, matches } from "../accounts/secrets.ts";
import { signIn, signOut } from "../accounts/sessions.ts";
import { accountOf, limited } from "../accounts/tries.ts";
import { idOf } from "../http/guards.ts";
import { jsonBody, queryWith } from "../http/input.ts";
import { found, refusal } from "../http/refusal.ts";
import { SEAT_COOKIE } from "../live/seats.ts";
import { roomOffered } from "../reports/open-rooms.ts";
import { overviewOf, pupilAssignment } from "../reports/pupil-overview.ts";
import { pupilsOf } from "../database/pupils.ts";
import { shortened } from "../reports/short-name.ts";
import { signedInAs, type ApiEnv } from "./context.ts";
import { withWardrobeOf } from "../../files/joining-wardrobes.ts";

export const pupilRoutes = new Hono<ApiEnv>()
  .get("/class/:code", async (context) => {
    const { db } = context.var;
    const query = db
      .selectFrom("classes")
      .select(["id", "name"])
      .where("code", "=", tidyCode(context.req.param("code")));
    const { id, name } = found(await query.executeTakeFirst(), "class");
    const pupils = await pupilsOf(db, id).execute();
    return context.json({
      name,
      pupils: pupils.map((pupil) => ({ ...pupil, name: shortened(pupil.name) })),
    } satisfies ClassList);
  })
  .get("/known/:pupil", async (context) => {
    const query = context.var.db
      .selectFrom("pupils")
      .select("id")
      .where("id", "=", idOf(context.req.param("pupil")));
    found(await query.executeTakeFirst(), "pupil");
    return context.json({});
  })
  .post("/sign-in", jsonBody(pupilSignIn), async (context) => {
    const { db } = context.var;
    const { classCode, pupilId, passcode, deviceKey, cardKey } = context.req.valid("json");
    const code = tidyCode(classCode);
    const pupil = await db
      .selectFrom("pupils")
      .innerJoin("classes", "classes.id", "class_id")
      .select(["pupils.id", "passcode_hash", "awaits_printing"])
      .where("pupils.id", "=", idOf(pupilId))
      .where((row) => row("code", "=", code).or("code_on_card", "=", code))
      .executeTakeFirst();
    const isRight =
      pupil &&
      (await limited(db, { account: accountOf("pupil", pupil.id), pupil: pupil.id, deviceKey, cardKey }, () =>
        matches(tidyCode(passcode), pupil.passcode_hash, COSTS.passcode),
      ));
    if (!isRight)
      throw refusal(
        401,
        message("That is not the passcode. Look at your card, or ask your teacher for a new one."),
      );
    if (pupil.awaits_printing)
      await db.updateTable("pupils").set({ awaits_printing: 0 }).where("id", "=", pupil.id).execute();
    await signIn(db, context, "pupil", pupil.id);
    return context.json({});
  })
  .post("/sign-out", async (context) => {
    const { db } = context.var;
    if (getCookie(context, SEAT_COOKIE)) deleteCookie(context, SEAT_COOKIE, { path: "/" });
    await signOut(db, context, "pupil");
    return context.json({});
  })
  .get("/", signedInAs("pupil"), async (context) =>
    context.json(await overviewOf(context.var.db, context.var.user)),
  )
  .get("/assignments/:assignment", signedInAs("pupil"), async (context) => {
    const { db, user } = context.var;
    return context.json(
      found(await pupilAssignment(db, user, idOf(context.req.param("assignment"))), "assignment"),
    );
  })
  .get("/live", signedInAs("pupil"), async (context) =>
    context.json({ live: await roomOffered(context.var.db, context.var.user) }),
  )
  .put("/comforts", signedInAs("pupil"), jsonBody(preferencesSchema), async (context) => {
    const { db, user: id } = context.var;
    await db.transaction().execute(async (writing) => {
      // Updating first holds off a second device until this one's purchases are in.
      const old = await writing
        .updateTable("pupils")
        .set((row) => ({ comforts: row.ref("comforts") }))
        .where("id", "=", id)
        .returning("comforts")
        .executeTakeFirst();
      const joined = withWardrobeOf(
        context.req.valid("json"),
        old && (JSON.parse(old.comforts) as PlayerPreferences),
      );
      await writing
        .updateTable("pupils")
        .set({ comforts: JSON.stringify(joined) })
        .where("id", "=", id)
        .execute();
    });
    return context.json({});
  })
  .get("/runs", signedInAs("pupil"), queryWith("with"), async (context) => {
    const { db, user: pupil } = context.var;
    const runs = await db
      .selectFrom("runs")
      .select(["id", "duration", "assignment_id"])
      .where("pupil_id", "=", pupil)
      .orderBy("played_at", "desc")
      .execute();
    const isAsked = context.req.valid("query").with === "assignment";
    const index: RunIndex = runs.map(({ id, duration, assignment_id }) =>
      isAsked && assignment_id ? [id, duration, assignment_id] : [id, duration],
    );
    return context.json(index);
  })
  .get("/replays", signedInAs("pupil"), queryWith("ids"), async (context) => {
    const { db, user: pupil } = context.var;
    const ids = (context.req.valid("query").ids ?? "").split(",").map(idOf);
    if (ids.length > REPLAYS_AT_ONCE)
      throw refusal(400, message("Ask for up to {most} replays at once.", { most: REPLAYS_AT_ONCE }));
    const rows = await db
      .selectFrom("replays")
      .select("replay")
      .where("pupil_id", "=", pupil)
      .where("run_id", "in", ids)
      .execute();
    return context.body(`[${rows.map(({ replay }) => replay).join()}]`, 200, {
      "Content-Type": "application/json",
    });
  });
