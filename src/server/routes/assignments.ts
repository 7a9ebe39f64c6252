import { Hono, type MiddlewareHandler } from "hono";
import type { Selectable } from "kysely";
import { highestScoreIn, readAssignedGame, variantIn, type AssignedGame } from "../../api/assigned-game.ts";
import type { AlikeWork } from "../../api/replies.ts";
import {
  assignmentDetails,
  gameToAssign,
  newAssignment,
  type AssignmentDetails,
} from "../../api/requests.ts";
import { listIn } from "../../core/question-list.ts";
import { stampOf } from "../../files/lists/saved-list.ts";
import { newId } from "../accounts/secrets.ts";
import { detailsOf } from "../assignments/details.ts";
import { keepAssignedExtraTime, keepLeftOut, percentFrom } from "../assignments/extra-time.ts";
import { pupilsWithOpen } from "../assignments/progress.ts";
import { updateList } from "../assignments/update-list.ts";
import { flag, type Database, type Tables } from "../database/tables.ts";
import { idOf } from "../http/guards.ts";
import { jsonBody, LARGE_BODY } from "../http/input.ts";
import { found, refusal } from "../http/refusal.ts";
import { listOfTeacher } from "../reports/lists.ts";
import { checkInClass } from "../database/pupils.ts";
import type { InClass } from "./context.ts";

async function gameFrom(game: string, options: string): Promise<AssignedGame> {
  const assigned = await readAssignedGame(game, options);
  if (!assigned.ok) throw refusal(400, assigned.problem);
  return assigned.value;
}

function columnsOf({
  title,
  due,
  goal,
  pupils,
}: AssignmentDetails): Pick<Tables["assignments"], "title" | "due" | "goal" | "for_everyone"> {
  return { title, due: due ?? null, goal: goal ?? null, for_everyone: flag(!pupils) };
}

async function assign(
  writing: Database,
  class_id: string,
  assignment_id: string,
  { pupils, extraTime = {} }: AssignmentDetails,
): Promise<void> {
  await checkInClass(writing, class_id, [...(pupils ?? []), ...Object.keys(extraTime)]);
  await keepAssignedExtraTime(writing, "assignment_id", assignment_id);
  await writing.deleteFrom("assignees").where("assignment_id", "=", assignment_id).execute();
  for (const pupil_id of new Set(pupils ?? Object.keys(extraTime))) {
    const extra_percent = percentFrom(extraTime[pupil_id] ?? 1);
    await writing.insertInto("assignees").values({ assignment_id, pupil_id, extra_percent }).execute();
  }
}

type WithAssignment = InClass & { Variables: { assignment: Selectable<Tables["assignments"]> } };

const assignmentInClass: MiddlewareHandler<WithAssignment> = async (context, next) => {
  const query = context.var.db
    .selectFrom("assignments")
    .selectAll()
    .where("class_id", "=", context.var.class.id)
    .where("id", "=", idOf(context.req.param("assignment")));
  context.set("assignment", found(await query.executeTakeFirst(), "assignment"));
  await next();
};

export const assignmentRoutes = new Hono<InClass>()
  .post("/", jsonBody(newAssignment, LARGE_BODY), async (context) => {
    const { db } = context.var;
    const id = newId();
    const class_id = context.var.class.id;
    const body = context.req.valid("json");
    const assigned = await gameFrom(body.game, body.options);
    const { game, mode } = assigned;
    const list = listIn(assigned.settings);
    const options = new URLSearchParams(body.options).toString();
    await db.transaction().execute(async (writing) => {
      await writing
        .insertInto("assignments")
        .values({
          id,
          class_id,
          game,
          mode,
          variant: variantIn(assigned),
          options,
          task: JSON.stringify(assigned),
          list_id: list && body.list,
          list_stamp: list && stampOf(list),
          created_at: Date.now(),
          ...columnsOf(body),
        })
        .execute();
      await assign(writing, class_id, id, body);
    });
    return context.json({ id }, 201);
  })
  .post("/alike", jsonBody(gameToAssign, LARGE_BODY), async (context) => {
    const { game, options } = context.req.valid("json");
    const pupils = await pupilsWithOpen(context.var.db, context.var.class.id, await gameFrom(game, options));
    return context.json({ pupils } satisfies AlikeWork);
  })
  .get("/:assignment", assignmentInClass, async (context) => {
    const { db, assignment } = context.var;
    const highestScore = highestScoreIn(JSON.parse(assignment.task) as AssignedGame);
    return context.json({
      options: assignment.options,
      highestScore,
      details: await detailsOf(db, assignment),
    });
  })
  .post("/:assignment/update-list", assignmentInClass, async (context) => {
    const { db, user, assignment } = context.var;
    await updateList(db, assignment, await listOfTeacher(db, user, assignment.list_id ?? ""));
    return context.json({});
  })
  .put("/:assignment", assignmentInClass, jsonBody(assignmentDetails, LARGE_BODY), async (context) => {
    const { db } = context.var;
    const id = context.req.param("assignment");
    const body = context.req.valid("json");
    await db.transaction().execute(async (writing) => {
      if (body.pupils) await keepLeftOut(writing, id, body.pupils);
      await writing.updateTable("assignments").set(columnsOf(body)).where("id", "=", id).execute();
      await assign(writing, context.var.class.id, id, body);
    });
    return context.json({});
  })
  .delete("/:assignment", assignmentInClass, async (context) => {
    const { db } = context.var;
    await db.deleteFrom("assignments").where("id", "=", context.req.param("assignment")).execute();
    return context.json({});
  });
