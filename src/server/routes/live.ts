// A teacher's side of a live game.
import { Hono, type Context, type MiddlewareHandler, type TypedResponse } from "hono";
import type { RoomView } from "../../api/live/replies.ts";
import { newRoom, newRound, playerChange, roomChange } from "../../api/live/requests.ts";
import { classesOf } from "../accounts/class-access.ts";
import { flag } from "../database/tables.ts";
import { idOf } from "../http/guards.ts";
import { jsonBody, LARGE_BODY } from "../http/input.ts";
import { found } from "../http/refusal.ts";
import type { Command } from "../live/clock.ts";
import {
  changeRoom,
  closeRoom,
  holdRoom,
  nextRound,
  obey,
  openRoom,
  wantedFor,
  type Room,
} from "../live/rooms.ts";
import { commonMisses, roomView, snapshotOf } from "../live/views.ts";
import type { Audience } from "../live/watching.ts";
import { signedInAs, type ApiEnv, type SignedIn } from "./context.ts";

type InRoom = SignedIn & { Variables: { room: Room } };

const ownRoom: MiddlewareHandler<InRoom> = async (context, next) => {
  const { db, user, services } = context.var;
  const query = db.selectFrom("live_rooms").selectAll().where("teacher_id", "=", user);
  const room = found(
    await query.where("id", "=", idOf(context.req.param("room"))).executeTakeFirst(),
    "live game",
  );
  context.set("room", room);
  await next();
  if (context.req.method !== "GET") services.watching.wake(room.id);
};

const PROJECTOR: Audience<RoomView> = {
  who: "teacher",
  viewOf: roomView,
  newsIn: (view) => JSON.stringify({ ...view, now: 0, elapsed: 0, pull: 0 }),
};

function obeying(
  command: Command,
): (context: Context<InRoom>) => Promise<Response & TypedResponse<object, 200, "json">> {
  return async (context) => {
    await obey(context.var.db, context.var.room.id, command);
    return context.json({}, 200);
  };
}

const oneRoom = new Hono<InRoom>()
  .use(signedInAs("teacher"))
  .use(ownRoom)
  .get("/", async (context) =>
    context.json(roomView(found(await snapshotOf(context.var.db, context.var.room.id), "live game"))),
  )
  .get("/events", (context) => context.var.services.watching.stream(context, context.var.room.id, PROJECTOR))
  .get("/misses", async (context) =>
    context.json(await commonMisses(context.var.db, context.var.room.round_id)),
  )
  .post("/start", obeying("start"))
  .post("/pause", obeying("pause"))
  .post("/resume", obeying("resume"))
  .post("/end", obeying("end"))
  .post("/again", async (context) => {
    await nextRound(context.var.db, context.var.room.id, undefined);
    return context.json({});
  })
  .get("/round", async (context) => context.json(await wantedFor(context.var.db, context.var.room.round_id)))
  .put("/round", jsonBody(newRound, LARGE_BODY), async (context) => {
    await nextRound(context.var.db, context.var.room.id, context.req.valid("json"));
    return context.json({});
  })
  .patch("/", jsonBody(roomChange), async (context) => {
    const is_locked = flag(context.req.valid("json").isLocked);
    await changeRoom(context.var.db, context.var.room.id, (writing, { id }) =>
      holdRoom(writing, id, { is_locked }),
    );
    return context.json({});
  })
  .patch("/players/:player", jsonBody(playerChange), async (context) => {
    const player = await changeRoom(context.var.db, context.var.room.id, (writing, { id }) =>
      writing
        .updateTable("live_players")
        .set({ is_removed: flag(context.req.valid("json").isRemoved) })
        .where("room_id", "=", id)
        .where("id", "=", idOf(context.req.param("player")))
        .returning("id")
        .executeTakeFirst(),
    );
    found(player, "player");
    return context.json({});
  })
  .delete("/", async (context) => {
    await closeRoom(context.var.db, context.var.room.id);
    return context.json({});
  });

export const liveRoutes = new Hono<ApiEnv>()
  .post("/", signedInAs("teacher"), jsonBody(newRoom, LARGE_BODY), async (context) => {
    const { db, user } = context.var;
    const { class: classId, ...round } = context.req.valid("json");
    if (classId) found(await classesOf(db, user).where("id", "=", classId).executeTakeFirst(), "class");
    return context.json(await openRoom(db, user, classId ?? null, round), 201);
  })
  .route("/:room", oneRoom);
