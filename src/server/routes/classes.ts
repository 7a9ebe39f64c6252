import { Hono } from "hono";
import { classChange, named } from "../../api/requests.ts";
import { message } from "../../core/message.ts";
import { checkOwner, classesOf } from "../accounts/class-access.ts";
import { quote } from "../../core/outcome.ts";
import { timesIn } from "../../files/encodings/csv.ts";
import { newClassCode, newId } from "../accounts/secrets.ts";
import { eraseClass } from "../accounts/erasing.ts";
import { flag } from "../database/tables.ts";
import { download } from "../http/download.ts";
import { idOf } from "../http/guards.ts";
import { jsonBody, queryWith } from "../http/input.ts";
import { found, refusal } from "../http/refusal.ts";
import { dashboardOf } from "../reports/dashboard.ts";
import { everything, resultsCsv } from "../reports/exports.ts";
import { markbookOf } from "../reports/markbook.ts";
import { assignmentRoutes } from "./assignments.ts";
import { cardRoutes } from "./cards.ts";
import { classPupilRoutes } from "./class-pupils.ts";
import { classTeacherRoutes } from "./class-teachers.ts";
import { signedInAs, type ApiEnv, type InClass } from "./context.ts";
import { homeworkRoutes } from "./homework.ts";

const ASSIGNMENTS = { usual: 10, most: 500 };

function checkedZone(zone: string | undefined): string | undefined {
  try {
    timesIn(zone);
    return zone;
  } catch {
    throw refusal(400, message("{zone} is not a time zone. Try Europe/London.", { zone: quote(zone ?? "") }));
  }
}

const oneClass = new Hono<InClass>()
  .use(signedInAs("teacher"))
  .use<InClass>(async (context, next) => {
    const { db } = context.var;
    const row = await classesOf(db, context.var.user)
      .where("id", "=", idOf(context.req.param("class")))
      .executeTakeFirst();
    context.set("class", { ...found(row, "class"), leaderboard: row?.leaderboard === 1 });
    await next();
  })
  .get("/", queryWith("assignments"), async (context) => {
    const { db } = context.var;
    const most = Number(context.req.valid("query").assignments ?? ASSIGNMENTS.usual);
    if (!Number.isInteger(most) || most < 0 || most > ASSIGNMENTS.most)
      throw refusal(
        400,
        message("“{name}” is a whole number up to {most}.", { name: "assignments", most: ASSIGNMENTS.most }),
      );
    return context.json(await dashboardOf(db, context.var.class, context.var.user, most));
  })
  .get("/markbook", async (context) => {
    const { db, user, class: group } = context.var;
    return context.json(await markbookOf(db, group.id, user));
  })
  .patch("/", jsonBody(classChange), async (context) => {
    const { db } = context.var;
    const { id, ...old } = context.var.class;
    const { name = old.name, leaderboard = old.leaderboard } = context.req.valid("json");
    await db
      .updateTable("classes")
      .set({ name, leaderboard: flag(leaderboard) })
      .where("id", "=", id)
      .execute();
    return context.json({});
  })
  .delete("/", async (context) => {
    const { db, user, services, class: group } = context.var;
    await checkOwner(db, group.id, user);
    await eraseClass(services, group.id);
    return context.json({});
  })
  .get("/results.csv", ({ req, var: { db, user, class: group } }) => {
    const separator = req.query("separator") ?? ",";
    if (separator !== "," && separator !== ";")
      throw refusal(400, message("The separator is a comma or a semicolon."));
    return download(
      `${group.name} results.csv`,
      "text/csv",
      resultsCsv(db, user, group, checkedZone(req.query("zone")), separator),
    );
  })
  .get("/export", ({ var: { db, user, class: group } }) =>
    download(`${group.name}.json`, "application/json", everything(db, user, group)),
  )
  .route("/", classPupilRoutes)
  .route("/", cardRoutes)
  .route("/", homeworkRoutes)
  .route("/teachers", classTeacherRoutes)
  .route("/assignments", assignmentRoutes);

export const classRoutes = new Hono<ApiEnv>()
  .post("/", signedInAs("teacher"), jsonBody(named), async (context) => {
    const { db, user: teacher_id } = context.var;
    const { name } = context.req.valid("json");
    for (;;) {
      const made = { id: newId(), code: newClassCode() };
      const { numInsertedOrUpdatedRows: isNewCode } = await db
        .insertInto("classes")
        .values({ ...made, teacher_id, name, leaderboard: 0, created_at: Date.now() })
        .onConflict((conflict) => conflict.column("code").doNothing())
        .executeTakeFirstOrThrow();
      if (isNewCode) return context.json(made, 201);
    }
  })
  .route("/:class", oneClass);
