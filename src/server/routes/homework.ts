import { Hono } from "hono";
import { dateRange, homeworkDetails } from "../../api/requests.ts";
import { message } from "../../core/message.ts";
import { newId } from "../accounts/secrets.ts";
import { changeHomework, setHomework, stopHomework } from "../homework/changing.ts";
import { idOf } from "../http/guards.ts";
import { jsonBody, LARGE_BODY, queryWith } from "../http/input.ts";
import { refusal } from "../http/refusal.ts";
import { homeworkReport } from "../reports/homework.ts";
import type { InClass } from "./context.ts";

const HOLIDAYS = { most: 200, longest: 366 };

export const homeworkRoutes = new Hono<InClass>()
  .get("/homework", queryWith("until"), async (context) => {
    const { until } = context.req.valid("query");
    if (until !== undefined && !/^\d{1,7}$/.test(until))
      throw refusal(
        400,
        message("“{name}” is a whole number of days since 1 January 1970.", { name: "until" }),
      );
    const day = until === undefined ? undefined : Number(until);
    return context.json(await homeworkReport(context.var.db, context.var.class.id, day));
  })
  .post("/homework", jsonBody(homeworkDetails, LARGE_BODY), async (context) => {
    const id = await setHomework(context.var.db, context.var.class.id, context.req.valid("json"));
    return context.json({ id }, 201);
  })
  .put("/homework/:homework", jsonBody(homeworkDetails, LARGE_BODY), async (context) => {
    const id = idOf(context.req.param("homework"));
    await changeHomework(context.var.db, context.var.class.id, id, context.req.valid("json"));
    return context.json({});
  })
  .delete("/homework/:homework", async (context) => {
    await stopHomework(context.var.db, context.var.class.id, idOf(context.req.param("homework")));
    return context.json({});
  })
  .post("/holidays", jsonBody(dateRange), async (context) => {
    const { db } = context.var;
    const class_id = context.var.class.id;
    const { first, last } = context.req.valid("json");
    if (last < first) throw refusal(400, message("The holiday’s last day is before its first day."));
    if (last - first >= HOLIDAYS.longest) throw refusal(400, message("A holiday can be up to a year long."));
    const others = await db.selectFrom("holidays").select("id").where("class_id", "=", class_id).execute();
    if (others.length >= HOLIDAYS.most)
      throw refusal(
        400,
        message("A class can have up to {most} holidays. Remove an old one first.", { most: HOLIDAYS.most }),
      );
    const id = newId();
    await db.insertInto("holidays").values({ id, class_id, first_day: first, last_day: last }).execute();
    return context.json({ id }, 201);
  })
  .delete("/holidays/:holiday", async (context) => {
    const { numDeletedRows } = await context.var.db
      .deleteFrom("holidays")
      .where("class_id", "=", context.var.class.id)
      .where("id", "=", idOf(context.req.param("holiday")))
      .executeTakeFirstOrThrow();
    if (!numDeletedRows) throw refusal(404, message("There is no such holiday."));
    return context.json({});
  });
