// What a teacher does with the pupils of a class.
import { Hono, type MiddlewareHandler } from "hono";
import { colourOf } from "../../api/cards.ts";
import { summaryOf } from "../../api/class-findings.ts";
import type { Card, Pupil, PupilRecord } from "../../api/replies.ts";
import { newPupils, pupilChange, pupilMove } from "../../api/requests.ts";
import { message } from "../../core/message.ts";
import { ROSTER_LIMITS } from "../../files/rosters/names.ts";
import { withSecrets } from "../accounts/cards.ts";
import { newId } from "../accounts/secrets.ts";
import { knowCard } from "../accounts/tries.ts";
import { keepAssignmentsOf, setExtraTime, timesFrom } from "../assignments/extra-time.ts";
import { erasePupil } from "../accounts/erasing.ts";
import { flag, type Database } from "../database/tables.ts";
import { leaveHomeworkGroups } from "../database/homework-groups.ts";
import { schoolToday } from "../homework/days.ts";
import { download } from "../http/download.ts";
import { idOf } from "../http/guards.ts";
import { jsonBody, LARGE_BODY } from "../http/input.ts";
import { found, refusal } from "../http/refusal.ts";
import { classesOf } from "../accounts/class-access.ts";
import { latestRuns } from "../reports/dashboard.ts";
import { everything } from "../reports/exports.ts";
import { pupilsOf } from "../database/pupils.ts";
import { unpacked } from "../../api/evidence.ts";
import type { InClass } from "./context.ts";
import { shortened } from "../reports/short-name.ts";

/** A pupil's progress page is folded from this many of their latest runs. */
const RUNS_IN_A_RECORD = 5000;

/** The first of the numbers for so many new pupils, if the class has room for them. */
async function firstFreeNumber(writing: Database, classId: string, newcomers: number): Promise<number> {
  // A write to the class's row holds off anyone else who is numbering its pupils.
  await writing
    .updateTable("classes")
    .set((row) => ({ name: row.ref("name") }))
    .where("id", "=", classId)
    .execute();
  const taken = await pupilsOf(writing, classId).execute();
  if (taken.length + newcomers > ROSTER_LIMITS.pupils)
    throw refusal(
      400,
      message("A class can have up to {most} pupils. Nobody was added.", { most: ROSTER_LIMITS.pupils }),
    );
  return 1 + Math.max(0, ...taken.map(({ number }) => number));
}

type WithPupil = InClass & { Variables: { pupil: Pupil & { readonly extra_percent: number } } };

const pupilInClass: MiddlewareHandler<WithPupil> = async (context, next) => {
  const query = pupilsOf(context.var.db, context.var.class.id)
    .select("extra_percent")
    .where("id", "=", idOf(context.req.param("pupil")));
  context.set("pupil", found(await query.executeTakeFirst(), "pupil"));
  await next();
};

export const classPupilRoutes = new Hono<InClass>()
  .post("/pupils", jsonBody(newPupils, LARGE_BODY), async (context) => {
    const { db } = context.var;
    const class_id = context.var.class.id;
    const { names, awaitsPrinting = false } = context.req.valid("json");
    const made = await withSecrets(names.map((name) => ({ name })));
    const pupils = await db.transaction().execute(async (writing): Promise<Card[]> => {
      const first = await firstFreeNumber(writing, class_id, made.length);
      const cards = [];
      for (const [index, { name, passcode, key, passcode_hash }] of made.entries()) {
        const pupil = { id: newId(), name, number: first + index };
        await writing
          .insertInto("pupils")
          .values({
            ...pupil,
            class_id,
            passcode_hash,
            joined_day: schoolToday(),
            awaits_printing: flag(awaitsPrinting),
            comforts: JSON.stringify({ colour: colourOf(pupil.number) }),
          })
          .execute();
        await knowCard(writing, pupil.id, key);
        cards.push({ ...pupil, passcode, key });
      }
      return cards;
    });
    return context.json({ pupils }, 201);
  })
  .get("/pupils/:pupil", pupilInClass, async (context) => {
    const { db } = context.var;
    const { extra_percent, ...pupil } = context.var.pupil;
    const runs = (await latestRuns(db, pupil.id, RUNS_IN_A_RECORD)).map((run) => ({
      ...summaryOf(run),
      duration: run.duration,
      ...unpacked(run.evidence),
    }));
    return context.json({ ...pupil, extraTime: timesFrom(extra_percent), runs } satisfies PupilRecord);
  })
  .patch("/pupils/:pupil", pupilInClass, jsonBody(pupilChange), async (context) => {
    const { id } = context.var.pupil;
    const { name, extraTime } = context.req.valid("json");
    await context.var.db.transaction().execute(async (writing) => {
      if (name !== undefined) {
        await writing.updateTable("pupils").set({ name }).where("id", "=", id).execute();
        await writing
          .updateTable("live_players")
          .set({ name: shortened(name) })
          .where("pupil_id", "=", id)
          .execute();
      }
      if (extraTime !== undefined) await setExtraTime(writing, id, extraTime);
    });
    return context.json({});
  })
  .post("/pupils/:pupil/move", pupilInClass, jsonBody(pupilMove), async (context) => {
    const { db, user, pupil, class: from } = context.var;
    const wanted = classesOf(db, user).where("id", "=", context.req.valid("json").class);
    const { id: class_id } = found(await wanted.executeTakeFirst(), "class");
    if (class_id === from.id) return context.json({});
    await db.transaction().execute(async (writing) => {
      const number = await firstFreeNumber(writing, class_id, 1);
      await keepAssignmentsOf(writing, pupil.id);
      await writing
        .updateTable("pupils")
        .set((row) => ({
          class_id,
          number,
          joined_day: schoolToday(),
          code_on_card: row.fn.coalesce("code_on_card", row.val(from.code)),
        }))
        .where("id", "=", pupil.id)
        .execute();
      await leaveHomeworkGroups(writing, pupil.id);
    });
    return context.json({});
  })
  .delete("/pupils/:pupil", pupilInClass, async (context) => {
    await erasePupil(context.var.services, context.var.pupil.id);
    return context.json({});
  })
  .get("/pupils/:pupil/export", pupilInClass, async (context) => {
    const { db, user, class: group, pupil } = context.var;
    return download(`${pupil.name}.json`, "application/json", everything(db, user, group, pupil.id));
  })
  .get("/pupils/:pupil/runs/:run", pupilInClass, async (context) => {
    const { db } = context.var;
    const { id } = context.var.pupil;
    const row = await db
      .selectFrom("replays")
      .select("replay")
      .where("pupil_id", "=", id)
      .where("run_id", "=", idOf(context.req.param("run")))
      .executeTakeFirst();
    return context.body(found(row, "run").replay, 200, { "Content-Type": "application/json" });
  });
