import { LIVE_LIMITS } from "../../src/api/live/requests.ts";
import { verify } from "../../src/core/verify.ts";
import { GAMES } from "../../src/games/list.ts";
import { caller } from "../support/classroom.ts";
import { guestIn, joining, seated, SEVENS } from "../support/live-players.ts";
import { expect, resultsOf, runOf, test as base } from "./fixtures.ts";

const test = base.extend({
  room: async ({ teacher, group, db }, use) => {
    const { id, code } = (await teacher("POST /live", { ...SEVENS, class: group.id })).json;
    await use({
      id,
      code,
      path: `/live/${id}`,
      view: async () => (await teacher(`GET /live/${id}`)).json,
      /** Moves the room's clock on. */
      skip: (millis) =>
        db
          .updateTable("live_rounds")
          .set((row) => ({ ends_at: row("ends_at", "-", millis) }))
          .execute(),
      admit: ({ id: pupil, call }) =>
        call("POST /seats", joining(code), { "Nibble-Pupil": pupil }).then(keepingBoth(call)),
    });
  },
});

/** A caller holds one cookie, and a pupil in a room has two. */
function keepingBoth(call) {
  const own = call.cookie;
  return (reply) => {
    call.cookie = [...new Set([own, call.cookie])].join("; ");
    return reply;
  };
}

const scores = async (room) => (await room.view()).players.map(({ score }) => score);

test("a part counts once however it is sent, only by the rules, and never ahead of the room's clock", async ({
  server,
  teacher,
  room,
}) => {
  const guest = await guestIn(server, room.code);
  await teacher(`POST ${room.path}/start`);
  const run = await seated(guest, room.id);
  await room.skip(10_000);
  run.answer(4000);
  const first = run.player.run.moves.length;
  await Promise.all([run.send(), run.send()]);
  run.answer(6000);
  const second = run.player.run.moves.length;
  run.answer(40_000);
  expect((await run.send()).json).toEqual({ moves: second });
  expect(await scores(room)).toEqual([2]);

  const sending = async (from, ...moves) => (await guest(`POST ${run.path}/moves`, { from, moves })).status;
  expect(await sending(first, [6000, { kind: "pass" }])).toBe(409);
  expect(await sending(second + 1, [7000, { kind: "pass" }])).toBe(409);
  for (const move of [
    [5999, { kind: "pass" }],
    [7000, { kind: "submit" }],
    [7000, { kind: "win" }],
  ])
    expect(await sending(second, move)).toBe(422);

  await teacher(`POST ${room.path}/pause`);
  expect((await run.send(second)).json).toEqual({ moves: second });
  await teacher(`POST ${room.path}/resume`);
  await room.skip(30_000);
  await run.send(second);
  expect(await scores(room)).toEqual([3]);
});

test("no more moves are taken than the stated number a second", async ({ server, teacher, room }) => {
  const guest = await guestIn(server, room.code);
  await teacher(`POST ${room.path}/start`);
  const { path } = await seated(guest, room.id);
  await room.skip(4000);
  await teacher(`POST ${room.path}/pause`);
  const moves = Array.from({ length: 500 }, (_, at) => [3500, { kind: "type", text: String(at) }]);
  const { elapsed } = await room.view();
  expect((await guest(`POST ${path}/moves`, { from: 0, moves })).json.moves).toBe(
    Math.floor((LIVE_LIMITS.movesASecond * elapsed) / 1000),
  );
});

test("moves made before the end count for a minute, also in the next round, and a pupil's go into the markbook", async ({
  teacher,
  group,
  room,
}) => {
  const [ada] = group.pupils;
  expect((await ada.call("GET /pupil/live")).json.live).toEqual({ room: room.id, code: room.code });
  await room.admit(ada);
  await teacher(`POST ${room.path}/start`);
  const run = await seated(ada.call, room.id);
  run.answer(4000, false);
  for (const at of [5000, 6000, 7000, 30_000]) run.answer(at);
  await room.skip(10_000);
  expect((await ada.call(`POST ${run.path}/finish`)).status).toBe(409);
  await teacher(`POST ${room.path}/end`);
  expect((await teacher(`GET ${room.path}/round`)).json).toEqual({ ...SEVENS, style: "together" });
  await teacher(`POST ${room.path}/again`);
  await room.skip(50_000);
  await run.send();

  const { replay } = (await ada.call(`POST ${run.path}/finish`)).json;
  expect(verify(GAMES, replay)).toMatchObject({
    ok: true,
    value: { standard: true, replay: { result: { score: 2, wrong: 1 } } },
  });
  await ada.call(`POST ${run.path}/finish`);
  expect((await ada.call("POST /runs", replay)).status).toBe(200);
  expect(await resultsOf(teacher, group)).toMatchObject([
    { pupil: "Ada Quill", assignment: "Times tables: 7", score: "2" },
  ]);
  const [column] = (await teacher(`GET ${group.path}/markbook`)).json.assignments;
  expect(column).toMatchObject({ isLive: true, work: [{ pupil: ada.id, best: 2 }] });

  // It is not work that could be done again alone, for a better mark.
  expect((await ada.call("GET /pupil")).json.assignments).toEqual([]);
  await ada.call(`POST /runs?assignment=${column.id}`, runOf("mathmagician?mode=live&tables=7&seconds=60"));
  expect((await teacher(`GET ${group.path}/markbook`)).json.assignments).toEqual([column]);
  await room.skip(11_000);
  expect((await run.send()).status).toBe(410);
});

test("a pupil whose device never came back is marked anyway, and an expired room leaves nothing", async ({
  server,
  start,
  teacher,
  group,
  room,
  db,
}) => {
  const [ada] = group.pupils;
  await room.admit(ada);
  await guestIn(server, room.code);
  await teacher(`POST ${room.path}/start`);
  const run = await seated(ada.call, room.id);
  await room.skip(10_000);
  run.answer(4000);
  await run.send();
  await teacher(`DELETE ${room.path}`);
  await room.skip(70_000);
  await db.updateTable("live_rooms").set({ expires_at: 0 }).execute();
  // A server sweeps as it starts.
  await start();
  await expect.poll(() => db.selectFrom("live_players").selectAll().execute()).toEqual([]);
  expect(await db.selectFrom("live_parts").selectAll().execute()).toEqual([]);
  expect(await resultsOf(teacher, group)).toMatchObject([{ score: "1" }]);
});

test("each pupil is asked from their own place, with their extra time", async ({ teacher, group, room }) => {
  const [ada, ben] = group.pupils;
  await ada.call("POST /runs", runOf("mathmagician?mode=path&step=times-4"));
  await teacher(`PATCH ${group.path}/pupils/${ada.id}`, { extraTime: 2 });
  await teacher(`PUT ${room.path}/round`, { ...SEVENS, options: "mode=path" });
  for (const pupil of [ada, ben]) await room.admit(pupil);
  await teacher(`POST ${room.path}/start`);
  const [known, unknown] = [await seated(ada.call, room.id), await seated(ben.call, room.id)].map(
    ({ player }) => player.run.settings,
  );
  expect([known.live.ladder.steps.at(-1), known.slowed]).toEqual(["times-4", 2]);
  expect([unknown.live.ladder.steps[unknown.live.ladder.from], unknown.slowed]).toEqual([
    "subtract-10",
    undefined,
  ]);
});

test("a wrong code, a locked room, a full one and a closed one each say so, and those who are in can come back", async ({
  server,
  teacher,
  room,
}) => {
  const knock = async (code = room.code) => (await caller(server)("POST /seats", joining(code))).json.problem;
  const early = await guestIn(server, ` ${room.code.toLowerCase().replace(/^.../, "$& ")}`);
  expect(await knock("AAAAAAA")).toContain("No live game has that code");
  await teacher(`PATCH ${room.path}`, { isLocked: true });
  expect(await knock()).toContain("locked");
  expect((await early("POST /seats", joining(room.code))).status).toBe(200);
  await teacher(`PATCH ${room.path}`, { isLocked: false });

  // All at once, and from one address.
  const refused = (await Promise.all(Array.from({ length: LIVE_LIMITS.players }, () => knock()))).filter(
    Boolean,
  );
  expect(refused).toEqual([expect.stringContaining("full")]);
  expect(new Set((await room.view()).players.map(({ name }) => name)).size).toBe(LIVE_LIMITS.players);
  await teacher(`DELETE ${room.path}`);
  expect(await knock()).toContain("over");
});

test("trying many codes stops working, even for the right one, but not for the QR code", async ({
  server,
  room,
}) => {
  const knock = async (code, more) =>
    (await caller(server)("POST /seats", { ...joining(code), ...more })).status;
  const statuses = await Promise.all(Array.from({ length: 210 }, (_, at) => knock(`A${at}`)));
  expect(statuses.filter((status) => status === 429)).toHaveLength(10);
  expect([
    await knock(room.code),
    await knock(room.code, { room: "guess" }),
    await knock(room.code, { room: room.id }),
  ]).toEqual([429, 429, 200]);
});

test("a guest reads nothing of the class or of other players, and can be removed and let back", async ({
  server,
  teacher,
  group,
  room,
}) => {
  await room.admit(group.pupils[0]);
  const guest = await guestIn(server, room.code);
  await teacher(`POST ${room.path}/start`);
  const { text, json } = await guest(`GET /seats/${room.id}`);
  for (const secret of ["Ada", "Owls", group.id, group.code, (await room.view()).players[0].id])
    expect(text).not.toContain(secret);

  const run = await seated(guest, room.id);
  await room.skip(10_000);
  run.answer(4000);
  await teacher(`PATCH ${room.path}/players/${json.me.id}`, { isRemoved: true });
  await guest("POST /seats", joining(room.code));
  expect([(await run.send()).status, await scores(room)]).toEqual([403, [0]]);
  await teacher(`PATCH ${room.path}/players/${json.me.id}`, { isRemoved: false });
  expect([(await run.send()).status, await scores(room)]).toEqual([200, [0, 1]]);
});

test("with two servers and one killed, every final score is what verifying that player's replay gives", async ({
  server,
  start,
  teacher,
  room,
}) => {
  const other = await start();
  const front = { url: server.url };
  const guests = await Promise.all(Array.from({ length: 12 }, () => guestIn(front, room.code)));
  await teacher(`POST ${room.path}/start`);
  const runs = await Promise.all(guests.map((guest) => seated(guest, room.id)));
  await room.skip(55_000);
  await teacher(`POST ${room.path}/pause`);

  const projector = await fetch(`${other.url}api/v1${room.path}/events`, {
    headers: { Cookie: teacher.cookie },
  });
  let killing;
  await Promise.all(
    runs.map(async (run, number) => {
      const viaOther = caller(other, guests[number].cookie);
      for (let turn = 0, stored = 0; turn < 10 + number; turn++) {
        run.answer(4000 + 1000 * turn, turn !== number);
        if (turn === 8 && number === 5) killing = server.kill();
        for (let tries = turn; stored < run.player.run.moves.length; tries++)
          stored =
            (await run.send(stored, tries % 2 ? viaOther : undefined).catch(() => undefined))?.json.moves ??
            stored;
      }
    }),
  );
  await killing;
  await caller(other, teacher.cookie)(`POST ${room.path}/end`);

  let shown = "";
  for await (const text of projector.body.pipeThrough(new TextDecoderStream()))
    if (/"ended".*\n\n/.test((shown += text))) break;
  const { players } = JSON.parse(shown.trim().split("data: ").at(-1));
  front.url = other.url;
  for (const [number, guest] of guests.entries()) {
    const { replay } = (await guest(`POST ${runs[number].path}/finish`)).json;
    const { me } = (await guest(`GET /seats/${room.id}`)).json;
    const { score } = verify(GAMES, replay).value.replay.result;
    expect([players.find(({ id }) => id === me.id).score, score]).toEqual([8 + number, 8 + number]);
  }
});

test("what cannot be played live is refused with its name", async ({ teacher }) => {
  const problem = async (change) => (await teacher("POST /live", { ...SEVENS, ...change })).json.problem;
  expect(await problem({ game: "simon" })).toContain("“simon” cannot be played live");
  expect(await problem({ options: "mode=practice" })).toContain("Practice cannot be played live");
  expect(await problem({ options: "mode=path&step=flying" })).toContain("“flying”");
  expect(await problem({ seconds: 9999 })).toContain("seconds");
});

test("a beaten guardian stays beaten, and a late arrival earns nothing for the time before they came", async ({
  server,
  teacher,
  room,
}) => {
  const early = await guestIn(server, room.code);
  await teacher(`POST ${room.path}/start`);
  const run = await seated(early, room.id);
  await room.skip(58_000);
  const late = await seated(await guestIn(server, room.code), room.id);
  for (const one of [run, late]) for (let at = 7000; at < 58_000; at += 5000) one.answer(at);
  await run.send();
  expect((await room.view()).damage).toBe(1);
  await late.send();
  const { damage, players } = await room.view();
  expect([damage, players[1].power < players[0].power / 10]).toEqual([1, true]);
});

test("a round's column that the teacher removes stays removed", async ({ teacher, group, room }) => {
  const [ada] = group.pupils;
  await room.admit(ada);
  await teacher(`POST ${room.path}/start`);
  const run = await seated(ada.call, room.id);
  await room.skip(63_000);
  const columns = async () => (await teacher(`GET ${group.path}/markbook`)).json.assignments;
  for (const at of [4000, 6000]) {
    run.answer(at);
    await run.send();
    await ada.call(`POST ${run.path}/finish`);
    if (at === 4000) await teacher(`DELETE ${group.path}/assignments/${(await columns())[0].id}`);
  }
  expect([await columns(), await resultsOf(teacher, group)]).toMatchObject([
    [],
    [{ score: "2", assignment: "" }],
  ]);
});

test("a pupil who is renamed has the new name on the board", async ({ teacher, group, room }) => {
  const [ada] = group.pupils;
  await room.admit(ada);
  await teacher(`PATCH ${group.path}/pupils/${ada.id}`, { name: "Augusta King" });
  expect((await room.view()).players).toMatchObject([{ name: "Augusta K." }]);
});

test("a new card takes a pupil's seat from whoever had the old one", async ({ teacher, group, room }) => {
  const [ada] = group.pupils;
  await room.admit(ada);
  await teacher(`POST ${group.path}/cards`, { pupils: [ada.id] });
  expect((await ada.call(`GET /seats/${room.id}`)).status).toBe(401);
});
