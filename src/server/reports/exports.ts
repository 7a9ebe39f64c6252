// A class's runs can outgrow memory, so these are written a page at a time.
import type { Class } from "../../api/replies.ts";
import { inEnglish } from "../../core/message.ts";
import { accuracy } from "../../core/rules.ts";
import { BYTE_ORDER_MARK, csvLines, idCell, timesIn } from "../../files/encodings/csv.ts";
import { LONGEST_NAME, type PlayerPreferences } from "../../files/profile.ts";
import { gameNamed, modeOf } from "../../games/list.ts";
import { classIdsOf } from "../accounts/class-access.ts";
import type { Database, Tables } from "../database/tables.ts";
import { pupilsOf } from "../database/pupils.ts";
import { classRecords } from "./class-records.ts";
import { endedAmong } from "./ended-runs.ts";

const COLUMNS =
  "pupil,number,assignment,started,game,mode,options,score,right,wrong,accuracy (%),seconds,played to the end,run";
const REPLAYS_IN_A_PAGE = 25;
const RESULTS_IN_A_PAGE = 200;

type Result = Pick<
  Tables["runs"],
  "id" | "played_at" | "game" | "mode" | "options" | "score" | "duration" | "is_whole"
> & { title: string | null; right: number; wrong: number };

/** Oldest first. A pupil who was moved may have done another teacher's work, whose title is left out. */
async function* pagesOfResults(
  db: Database,
  teacher: string,
  pupil: string,
): AsyncGenerator<readonly Result[]> {
  const first = db
    .selectFrom("runs")
    .leftJoin("assignments", (on) =>
      on.onRef("assignments.id", "=", "assignment_id").on("class_id", "in", classIdsOf(db, teacher)),
    )
    .select([
      "runs.id",
      "title",
      "played_at",
      "runs.game",
      "runs.mode",
      "runs.options",
      "score",
      "right_answers as right",
      "wrong_answers as wrong",
      "duration",
      "is_whole",
    ])
    .where("pupil_id", "=", pupil)
    .orderBy("played_at")
    .orderBy("runs.id")
    .limit(RESULTS_IN_A_PAGE);
  for (let page = await first.execute(); page.length > 0;) {
    yield page;
    const last = page[RESULTS_IN_A_PAGE - 1];
    if (!last) return;
    page = await first
      .where((row) => row(row.refTuple("played_at", "runs.id"), ">", row.tuple(last.played_at, last.id)))
      .execute();
  }
}

export async function* resultsCsv(
  db: Database,
  teacher: string,
  { id }: Class,
  zone: string | undefined,
  delimiter: string,
): AsyncGenerator<string> {
  const time = timesIn(zone);
  const pupils = await pupilsOf(db, id).execute();
  yield BYTE_ORDER_MARK + csvLines([COLUMNS.split(",")], delimiter);
  for (const pupil of pupils)
    for await (const runs of pagesOfResults(db, teacher, pupil.id)) {
      // A run that missed its mode's aim may still have been played until the game ended it.
      const shortOfAim = runs.filter((run) => !run.is_whole).map((run) => run.id);
      const ended = await endedAmong(db, pupil.id, shortOfAim);
      const rows = runs.map((run) => {
        const game = gameNamed(run.game);
        const what = [run.title, time(run.played_at), game.title, inEnglish(modeOf(run).title), run.options];
        const how = [
          run.score,
          run.right,
          run.wrong,
          accuracy(run),
          Math.round(run.duration / 1000),
          run.is_whole || ended.has(run.id) ? "yes" : "no",
        ];
        return [pupil.name, pupil.number, ...what, ...how, idCell(run.id)];
      });
      yield csvLines(rows, delimiter);
    }
}

interface ExportedRun {
  readonly assignment: string | null;
  readonly replay: string;
}

async function* replaysOf(db: Database, pupil: string): AsyncGenerator<ExportedRun> {
  const first = db
    .selectFrom("runs")
    .innerJoin("replays", (on) =>
      on.onRef("replays.pupil_id", "=", "runs.pupil_id").onRef("run_id", "=", "runs.id"),
    )
    .select([
      "id",
      "assignment_id as assignment",
      "replay",
      "played_at as at",
      "day",
      "played_time as playedTime",
    ])
    .where("runs.pupil_id", "=", pupil)
    .orderBy("id")
    .limit(REPLAYS_IN_A_PAGE);
  for (let page = await first.execute(); page.length > 0;) {
    yield* page;
    page = await first.where("id", ">", page.at(-1)?.id ?? "").execute();
  }
}

/** All that is held on a class, or on one of its pupils. It is also a backup that the arcade's Settings can restore. */
export async function* everything(
  db: Database,
  teacher: string,
  group: Class,
  only?: string,
): AsyncGenerator<string> {
  const classmates = await pupilsOf(db, group.id).select("comforts").execute();
  const pupils = classmates.filter(({ id }) => id === (only ?? id));
  const head = {
    format: "nibble-backup",
    version: 1,
    profiles: pupils.map(({ id, name, comforts }) => ({
      colour: "white",
      ...(JSON.parse(comforts) as PlayerPreferences),
      id,
      name: name.slice(0, LONGEST_NAME),
    })),
    current: pupils[0]?.id,
    volumes: { muted: false, effects: 80, music: 60 },
    classroom: await classRecords(db, teacher, group, only),
  };
  yield `${JSON.stringify(head).slice(0, -1)},"runs":[`;
  let comma = "";
  for (const { id: profile } of pupils)
    for await (const { assignment, replay, ...counted } of replaysOf(db, profile)) {
      const owned = JSON.stringify({ profile, assignment: assignment ?? undefined, counted });
      yield `${comma}\n${owned.slice(0, -1)},"replay":${replay}}`;
      comma = ",";
    }
  yield "\n]}\n";
}
