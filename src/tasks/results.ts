// Puts a task's hand-ins into the shape that a class server gives its own work.
import { variantIn } from "../api/assigned-game.ts";
import { classFindings, type ClassFindings } from "../api/class-findings.ts";
import { endOfDay } from "../api/due.ts";
import type { Assignment, AssignmentMark, Pupil } from "../api/replies.ts";
import { stateOfWork } from "../api/verdict.ts";
import { inEnglish, message, type Message } from "../core/message.ts";
import { quote } from "../core/outcome.ts";
import type { TaskRecord } from "../files/hand-ins/task-record.ts";
import { RECENT_RUNS } from "../learning/learner.ts";
import { copies, departureInWords, groupedBy, oddOnes, usualAmong } from "./doubts.ts";
import type { KnownTask, MarkedHandIn } from "./marking.ts";
import { nameKey } from "./names.ts";

/** All that a teacher's device has collected. */
export interface Collection {
  readonly records: readonly TaskRecord[];
  readonly known: readonly KnownTask[];
  readonly handIns: readonly MarkedHandIn[];
}

export interface TaskResults extends ClassFindings<Pupil> {
  readonly id: string;
  readonly record: TaskRecord;
  readonly known: KnownTask | undefined;
  readonly assignment: Assignment;
  /** By pupils' ids, newest first, with those that do not count. */
  readonly handIns: ReadonlyMap<string, readonly MarkedHandIn[]>;
  /** What the teacher should look at. */
  readonly notes: readonly Message[];
}

type NameOrder = (a: string, b: string) => number;

/** Gives the spelling that a name counts under. A join made for another task holds where it leads onto this class list. */
function spellingFor(
  { roster = [], joins = [] }: TaskRecord,
  all: readonly TaskRecord[],
): (name: string) => string {
  const listed = new Map(roster.map((name) => [nameKey(name), name]));
  const learnt = all
    .flatMap((other) => other.joins ?? [])
    .filter(([from, to]) => listed.has(nameKey(to)) && !listed.has(nameKey(from)));
  const joined = new Map([...learnt, ...joins].map(([from, to]) => [nameKey(from), to]));
  return (name) => {
    const to = joined.get(nameKey(name)) ?? name;
    return listed.get(nameKey(to)) ?? to;
  };
}

function hasAnswers({ right, wrong }: MarkedHandIn): boolean {
  return right + wrong > 0;
}

function progressOf(
  pupil: string,
  runs: readonly MarkedHandIn[],
  goal?: number,
  due?: number,
): AssignmentMark {
  const done = runs.filter((run) => (goal === undefined ? run.isPlayedOut : run.score >= goal));
  // Of equal scores, the first with the fewest wrong answers, as on a class server.
  const [best] = runs.toSorted(
    (a, b) =>
      b.score - a.score || Number(hasAnswers(b)) - Number(hasAnswers(a)) || a.wrong - b.wrong || a.at - b.at,
  );
  return {
    pupil,
    tries: runs.length,
    best: best?.score,
    bestGame: best && { slowness: best.slowness, wrong: best.wrong },
    state: stateOfWork(runs.length, done.at(-1)?.at, due),
  };
}

/** A name that was joined for another task may be somebody else's this time. */
function borrowedJoinNotes(
  { joins = [] }: TaskRecord,
  own: readonly MarkedHandIn[],
  spelling: (name: string) => string,
): readonly Message[] {
  const joinedHere = new Set(joins.map(([from]) => nameKey(from)));
  return own
    .filter(({ name }) => nameKey(spelling(name)) !== nameKey(name) && !joinedHere.has(nameKey(name)))
    .map(({ name }) =>
      // For translators: To join two names is to count them as one pupil’s.
      message("{name} counts as {other}, because you joined them for other work.", {
        name: quote(name),
        other: quote(spelling(name)),
      }),
    );
}

function rosterNotes(roster: readonly string[], pupils: readonly Pupil[]): readonly Message[] {
  const listed = groupedBy(roster, nameKey);
  const namesakes = [...listed.values()].filter((names) => names.length > 1);
  const strangers = roster.length > 0 ? pupils.filter(({ id }) => !listed.has(id)) : [];
  return [
    ...namesakes.map(([name]) =>
      message("{name} is on the class list more than once. Hand-ins under that name count as one pupil’s.", {
        name: quote(name),
      }),
    ),
    ...strangers.map(({ name }) =>
      message("{name} is not on the class list. If that is another spelling, open the name and join it.", {
        name: quote(name),
      }),
    ),
  ];
}

function resultsOf(
  record: TaskRecord,
  own: readonly MarkedHandIn[],
  { records, known: tasks }: Collection,
  compareNames: NameOrder,
): TaskResults | undefined {
  const { id, roster = [] } = record;
  const known = tasks.find((task) => task.id === id);
  const usual = usualAmong(own);
  const what = known
    ? { ...known.assigned, label: known.label, variant: variantIn(known.assigned) }
    : usual && { ...usual, variant: usual.options };
  if (!what) return undefined;
  const { game, mode, variant, label } = what;
  const due = label.due === undefined ? undefined : endOfDay(label.due);

  const spelling = spellingFor(record, records);
  const pupilOf = (name: string): string => nameKey(spelling(name));
  const newestFirst = own.toSorted((a, b) => b.at - a.at);
  const handIns = groupedBy(newestFirst, ({ name }) => pupilOf(name));
  const names = new Map(
    [...own.map(({ name }) => spelling(name)), ...roster].map((name) => [nameKey(name), name]),
  );
  const pupils = [...names]
    .sort(([, a], [, b]) => compareNames(a, b))
    .map(([key, name], index) => ({ id: key, name, number: index + 1 }));
  // One run under two spellings that were joined is one try.
  const countedOf = (pupil: string): readonly MarkedHandIn[] => [
    ...new Map(
      handIns
        .get(pupil)
        ?.filter(({ departure }) => !departure)
        .map((one) => [`${one.run} ${one.duration}`, one]),
    ).values(),
  ];
  const played = pupils.map((pupil) => [pupil, countedOf(pupil.id)] as const);

  const doubts = [...(known ? [] : oddOnes(own)), ...copies(own, pupilOf)];
  const notes = [
    ...own.flatMap((one) => departureInWords(one) ?? []),
    ...doubts.map((doubt) => doubt.message),
    ...borrowedJoinNotes(record, own, spelling),
    ...rosterNotes(roster, pupils),
  ];
  return {
    id,
    record,
    known,
    handIns,
    ...classFindings(played.map(([pupil, runs]) => [pupil, runs.slice(0, RECENT_RUNS)])),
    assignment: {
      id,
      title: label.title,
      game,
      mode,
      variant,
      goal: label.reach,
      due,
      setAt: record.savedAt,
      hasNewerList: false,
      work: played.map(([pupil, runs]) => progressOf(pupil.id, runs, label.reach, due)),
    },
    notes: [...new Map(notes.map((note) => [inEnglish(note), note])).values()],
  };
}

/** Newest first. */
export function resultsIn(
  collection: Collection,
  compareNames: NameOrder = (a, b) => a.localeCompare(b),
): readonly TaskResults[] {
  const byTask = groupedBy(collection.handIns, ({ task }) => task);
  return collection.records
    .toSorted((a, b) => b.savedAt - a.savedAt)
    .flatMap((record) => resultsOf(record, byTask.get(record.id) ?? [], collection, compareNames) ?? []);
}

/** The joins with one more. Whatever counted as `from` goes along with it, and joining a name to itself parts it again. */
export function withJoin({ joins = [] }: TaskRecord, from: string, to: string): TaskRecord["joins"] {
  const others = joins.filter(([name]) => nameKey(name) !== nameKey(from));
  return [
    ...others.map(([name, target]) => [name, nameKey(target) === nameKey(from) ? to : target] as const),
    [from, to],
  ];
}
