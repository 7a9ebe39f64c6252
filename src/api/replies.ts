// What the class server answers.
import type { Attempt } from "../core/attempt.ts";
import type { Day } from "../core/daily.ts";
import type { Message } from "../core/message.ts";
import type { PlayerPreferences } from "../files/profile.ts";
import type { DateRange, HomeworkDetails, NewAssignment } from "./requests.ts";
import type { StepResult } from "../core/path.ts";

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Pupil extends Named {
  /** Their place in the class. It is on their card, and tells namesakes apart. */
  readonly number: number;
}

/** A passcode is shown once, and only its hash is kept. */
export interface Card extends Pupil {
  readonly passcode: string;
  /** For its QR code. */
  readonly key: string;
}

export interface Class extends Named {
  readonly code: string;
  readonly leaderboard: boolean;
}

export interface Teacher extends Named {
  /** Whether they may invite colleagues and reset passwords. */
  readonly isAdmin: boolean;
  readonly colleagues: readonly (Named & { readonly isAdmin: boolean })[];
  readonly classes: readonly (Class & { readonly pupils: number })[];
  /** Where other devices reach this server, if it listens to them. */
  readonly addresses: readonly string[];
}

/** One of a teacher's lists, without its questions. */
export interface ListEntry {
  readonly id: string;
  /** As `stampOf` gives it. */
  readonly stamp: string;
  readonly savedAt: number;
}

export interface RunSummary {
  readonly id: string;
  readonly at: number;
  readonly game: string;
  readonly mode: string;
  /** As `variantOf` gives it. */
  readonly options: string;
  readonly score: number;
  readonly right: number;
  readonly wrong: number;
}

/** How one pupil is doing on one assignment. */
export interface AssignmentProgress {
  readonly pupil: string;
  readonly state: "waiting" | "started" | "stuck" | "done" | "late";
  readonly tries: number;
  readonly best: number | undefined;
}

/** The same as a teacher sees it. */
export interface AssignmentMark extends AssignmentProgress {
  /** How the run that scored `best` was played, whatever extra time the pupil has been given since. */
  readonly bestGame?: { readonly slowness: number; readonly wrong: number } | undefined;
}

/** Its options may hold a whole list, so only a pupil who will play it is sent them. */
export interface Assignment extends Omit<NewAssignment, "options" | "list"> {
  /** It holds the marks of a live game. */
  readonly isLive?: true | undefined;
  readonly id: string;
  readonly mode: string;
  /** Its options in short, with a list by its title. */
  readonly variant: string;
  readonly setAt: number;
  /** Whether the teacher who asks has edited its list since. */
  readonly hasNewerList: boolean;
  readonly work: readonly AssignmentMark[];
}

/** Pupils who have the same game to do already. */
export interface AlikeWork {
  readonly pupils: readonly string[];
}

export interface ClassFact {
  readonly fact: string;
  /** How many pupils met it lately, and which of them missed it the last time. */
  readonly met: number;
  readonly missedBy: readonly string[];
}

export interface PupilStatus extends Pupil {
  readonly latest: RunSummary | undefined;
  /** In percent, over their last few runs. */
  readonly accuracy: number | undefined;
  readonly isStuck: boolean;
  /** Among their latest runs: the last step of a path that they played or were placed at, and the slips that they keep making. */
  readonly step: StepResult | undefined;
  readonly slips: readonly string[];
  readonly isLockedOut: boolean;
  /** Their card was made, but was not printed and has not been used. */
  readonly lacksCard: boolean;
  /** How many times longer they have in their assignments. */
  readonly extraTime: number;
}

export interface MissedQuestion {
  readonly text: string;
  readonly missedBy: readonly string[];
  /** The wrong answers that were given, by pupils' ids. */
  readonly typed: Readonly<Record<string, readonly string[]>>;
}

export interface Markbook {
  readonly pupils: readonly Pupil[];
  /** Newest first. */
  readonly assignments: readonly Assignment[];
}

export interface Dashboard extends Class, Markbook {
  /** The live game that this teacher has open for the class. */
  readonly live?: OpenRoom | undefined;
  readonly owner: string;
  /** The teachers with whom the owner shares it. */
  readonly colleagues: readonly string[];
  readonly pupils: readonly PupilStatus[];
  /** Whether there are older assignments than these. */
  readonly hasOlder: boolean;
  readonly facts: readonly ClassFact[];
  /** Those missed most in each pupil's latest list. */
  readonly questions: readonly MissedQuestion[];
}

export interface PupilRecord extends Pupil, Pick<PupilStatus, "extraTime"> {
  /** Newest first, with what each shows of the pupil. */
  readonly runs: readonly (RunSummary & {
    readonly duration: number;
    /** Without its long waits. A run that an older server stored has none. */
    readonly activeTime?: number | undefined;
    readonly attempts: readonly Attempt[];
    readonly series: number | undefined;
    readonly steps?: readonly StepResult[];
    readonly slips?: readonly string[];
  })[];
}

export interface Homework extends HomeworkDetails {
  readonly id: string;
  /** The first day on which it held as it is now. */
  readonly starts: Day;
}

export interface Holiday extends DateRange {
  readonly id: string;
}

/** How one pupil did in one week. */
export interface HomeworkWeek {
  /** A week that is not done is `open` until it is over, and then `short`. A `free` one asks nothing of them. */
  readonly state: "done" | "open" | "short" | "holiday" | "free";
  readonly daysDone: number;
  readonly daysNeeded: number;
  /** All their real play, on days that were done or not. */
  readonly minutes: number;
}

export interface HomeworkReport {
  readonly today: Day;
  /** What stands now or is yet to start, oldest first. */
  readonly homework: readonly Homework[];
  readonly holidays: readonly Holiday[];
  /** Their Mondays, newest first. Each pupil's weeks are in the same order. */
  readonly weeks: readonly Day[];
  readonly hasEarlier: boolean;
  readonly pupils: readonly {
    readonly id: string;
    /** The name of the group whose homework they had in the newest of these weeks. */
    readonly group: string | undefined;
    readonly weeks: readonly HomeworkWeek[];
  }[];
}

export interface ClassList {
  readonly name: string;
  /** With family names cut to an initial, since anyone who has the class code can read this. */
  readonly pupils: readonly Pupil[];
}

export interface PupilAssignment
  extends
    Pick<Assignment, "id" | "title" | "game" | "mode" | "due" | "goal">,
    Omit<AssignmentProgress, "pupil"> {
  /** With the pupil's extra time in it. */
  readonly options: string;
  /** What `options` change: the settings as they were on the day that it was set. A list is in `options` alone. */
  readonly settings: unknown;
  readonly leaders: readonly { readonly name: string; readonly score: number; readonly isMe: boolean }[];
}

/** All that a pupil's class page shows. */
export interface PupilOverview extends Named {
  readonly className: string;
  readonly classCode: string;
  readonly comforts: PlayerPreferences;
  readonly assignments: readonly PupilAssignment[];
  readonly homework?: {
    readonly minutes: 5 | 10 | 15;
    readonly days: number;
    readonly path?: string;
    /** Whether today is one. */
    readonly isHoliday: boolean;
  };
  /** It comes with `homework`. */
  readonly homeworkWeek?: { readonly monday: Day } & Pick<HomeworkWeek, "daysDone" | "daysNeeded">;
}

/** Each of a pupil's runs, how far the server's copy got, and what it was played for, if that was asked. */
export type RunIndex = readonly (
  readonly [id: string, duration: number] | readonly [id: string, duration: number, assignment: string]
)[];

export interface OpenRoom {
  readonly room: string;
  readonly code: string;
}

export interface ErrorReply {
  readonly problem: string;
  /** The same for a page to translate, if the request has the header `Nibble-Messages: codes`. */
  readonly message?: Message;
}
