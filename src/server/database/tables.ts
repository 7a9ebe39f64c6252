import type { Generated, Kysely } from "kysely";
import type { Style } from "../../api/live/requests.ts";
import type { Team } from "../../api/live/standing.ts";
import type { HomeworkDetails } from "../../api/requests.ts";

/** SQLite has no booleans, and libsql aborts the process if it is given one. */
type Flag = 0 | 1;

/** Times are milliseconds since 1970, and days are `Day`s. docs/operations.md says what is stored and why. */
export interface Tables {
  teachers: {
    id: string;
    name: string;
    name_key: string;
    password_hash: string;
    /** They may invite colleagues and reset passwords. */
    is_admin: Generated<Flag>;
  };
  classes: {
    id: string;
    /** Its owner. */
    teacher_id: string;
    name: string;
    code: string;
    leaderboard: Flag;
    created_at: number;
  };
  /** The teachers with whom an owner shares a class. */
  class_colleagues: { teacher_id: string; class_id: string };
  /** A deleted list keeps its row, without the list, so that the teacher's other devices learn of it. */
  lists: { teacher_id: string; id: string; stamp: string; list: string | null; saved_at: number };
  pupils: {
    id: string;
    class_id: string;
    number: number;
    name: string;
    passcode_hash: string;
    comforts: string;
    /** Their extra time in all their assignments. */
    extra_percent: Generated<number>;
    /** A page made their card, and has not said that it was printed. */
    awaits_printing: Generated<Flag>;
    /** Once they have been moved, the code of the class in which their card was made. */
    code_on_card: string | null;
    /** When they came into this class, so that no earlier homework is asked of them. 0 if that was before schema 003. */
    joined_day: Generated<number>;
  };
  assignments: {
    id: string;
    class_id: string;
    title: string;
    game: string;
    mode: string;
    variant: string;
    options: string;
    /** An `AssignedGame`, as JSON. */
    task: string;
    /** What `task` was before each of its list's latest updates, one to a line and newest first. */
    former_task: string | null;
    /** Its highest score, once its list has been updated. */
    out_of: number | null;
    /** The teacher's list that it was set from, and that list's stamp at the time. */
    list_id: string | null;
    list_stamp: string | null;
    due: number | null;
    goal: number | null;
    for_everyone: Flag;
    /** It holds the marks of a live game, and is nobody's to do. */
    is_live: Generated<Flag>;
    created_at: number;
  };
  /** Those for whom an assignment is set, if not for everyone, and those with extra time in it alone. */
  assignees: { assignment_id: string; pupil_id: string; extra_percent: number };
  /** Extra time that has been changed since, or that a pupil had when they were left out or moved. A run that began with it still counts. */
  former_extra_time: { assignment_id: string; pupil_id: string; extra_percent: number };
  runs: {
    pupil_id: string;
    id: string;
    assignment_id: string | null;
    /** When it started by the device's clock, or when it arrived if that is earlier. */
    played_at: number;
    /** A longer copy of a run replaces a shorter one only if this is the same. */
    origin: string;
    game: string;
    mode: string;
    options: string;
    score: number;
    right_answers: number;
    wrong_answers: number;
    duration: number;
    moves: number;
    /** It was played to its own end. */
    is_whole: Flag;
    /** A `PackedEvidence`, as JSON. */
    evidence: string;
    /** Of its replay, in characters. */
    size: number;
    /** The highest score of its own settings. Null if they have none, and for runs from schema 001. */
    out_of: number | null;
    /** The day that it counts for in homework, and its real play. Both are 0 for runs from before schema 003. */
    day: number;
    played_time: number;
  };
  homework: {
    id: string;
    class_id: string;
    /** Null if it is for the whole class. */
    group_name: string | null;
    minutes: HomeworkDetails["minutes"];
    days: number;
    path: string | null;
    first_day: number;
    /** Null while it stands. A row with one is what a homework was before it was changed or stopped. */
    last_day: number | null;
    created_at: number;
  };
  homework_members: { homework_id: string; pupil_id: string };
  holidays: { id: string; class_id: string; first_day: number; last_day: number };
  /** The tables of live games are in no backup, and their rows go when the room expires. */
  live_rooms: {
    id: string;
    teacher_id: string;
    class_id: string | null;
    code: string;
    /** The latest of its rounds. */
    round_id: string;
    is_locked: Generated<Flag>;
    is_closed: Generated<Flag>;
    expires_at: number;
  };
  live_rounds: {
    id: string;
    room_id: string;
    game: string;
    title: string;
    style: Style;
    world: string;
    seed: number;
    /** Ending it early shortens this. */
    length: number;
    /** Where its clock stands while `ends_at` is null: before the start, and in a pause. */
    elapsed: Generated<number>;
    started_at: number | null;
    ends_at: number | null;
    /** A guardian that has been beaten stays so, whoever joins in later. */
    is_won: Generated<Flag>;
    /** Its column in the markbook has been made. The teacher may have removed it since. */
    has_column: Generated<Flag>;
    /** No more moves can come, and its pupils' runs are among their others. */
    is_filed: Generated<Flag>;
    /** A `RoundTask`, and the `NewRound` that it was read from, as JSON. */
    task: string;
    wanted: string;
  };
  live_players: {
    id: string;
    room_id: string;
    number: number;
    /** Null for a guest. */
    pupil_id: string | null;
    /** Null once their device has been given to someone else. */
    key_hash: string | null;
    name: string;
    /** A `Look`, a `Level` and a replay's `today`, as JSON. */
    look: string;
    level: string;
    today: string | null;
    /** Their recent accuracy in per cent, by which sides are balanced. */
    strength: number;
    is_removed: Generated<Flag>;
  };
  /** Its totals are those of its parts. */
  live_runs: {
    id: string;
    round_id: string;
    player_id: string;
    team: Team;
    arrived: number;
    moves: Generated<number>;
    /** How many of them are in the pupil's ordinary run. */
    filed_moves: Generated<number>;
    score: Generated<number>;
    power: Generated<number>;
    misses: string | null;
  };
  live_parts: { run_id: string; first_move: number; moves: string };
  /** Apart, so that reading results never touches them. */
  replays: { pupil_id: string; run_id: string; replay: string };
  sessions: { token_hash: string; teacher_id: string | null; pupil_id: string | null; expires_at: number };
  invitations: {
    token_hash: string;
    expires_at: number;
    /** Null for the first teacher's link. */
    invited_by: string | null;
    /** Whose password it resets. Null for a new account. */
    teacher_id: string | null;
  };
  /** See accounts/tries.ts. */
  known_keys: { account: string; key_hash: string; pupil_id: string | null; expires_at: number | null };
  sign_in_tries: { account: string; tries: number; expires_at: number };
}

export type Database = Kysely<Tables>;

export function flag(isSet: boolean): Flag {
  return isSet ? 1 : 0;
}
