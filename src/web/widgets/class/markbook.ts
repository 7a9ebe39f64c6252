import { t } from "@lingui/core/macro";
import type { Assignment, AssignmentProgress, Pupil } from "../../../api/replies.ts";
import { BYTE_ORDER_MARK, csvLines, separatorFor } from "../../../files/encodings/csv.ts";
import { download } from "../../ui/download.ts";
import { roundTitleFrom } from "../../../api/live/round-title.ts";
import { translate } from "../../ui/language/words.ts";
import { unmarked } from "../../ui/language/unmarked.ts";
import { timeBeside } from "./time-choices.ts";
import { shownMark, wrongAnswersBeside } from "./marks.ts";

export type StateNames = Readonly<Record<AssignmentProgress["state"], string>>;

/** Those who need the teacher come first. */
export function stateNames(): StateNames {
  return {
    stuck: t({ message: `Stuck`, comment: "A pupil has tried often without reaching the score" }),
    waiting: t`Not started`,
    started: t({ message: `Started`, comment: "The state of a pupil’s work" }),
    late: t`Done late`,
    done: t({ message: `Done`, context: "state of work", comment: "The state of a pupil’s work" }),
  };
}

/** Hand-ins do not show who has started. */
export function collectedStateNames(): StateNames {
  return {
    ...stateNames(),
    waiting: t`Not handed in`,
    started: t({ message: `Not there yet`, comment: "Handed in, but short of the score to reach" }),
  };
}

/** The server names a live game in English. */
export function shownTitle({ title, isLive }: Pick<Assignment, "title" | "isLive">): string {
  return isLive ? translate(roundTitleFrom(title)) : title;
}

type Marks = Pick<Assignment, "title" | "game" | "mode" | "variant" | "work" | "isLive" | "extraTime">;
type Cell = string | number | undefined;

interface Column {
  readonly heading: string;
  readonly cellOf: (pupil: Pupil) => Cell;
}

interface Markbook {
  readonly states?: StateNames;
  readonly pupils: readonly Pupil[];
  /** Newest first. */
  readonly assignments: readonly Marks[];
}

function columnsFor(assignment: Marks, states: StateNames): readonly Column[] {
  const { title } = assignment;
  const progress = new Map(assignment.work.map((one) => [one.pupil, one]));
  const state: Column = {
    heading: title,
    cellOf({ id }) {
      const own = progress.get(id);
      return own && states[own.state];
    },
  };
  const best: Column = {
    heading: t({
      message: `${title}: best`,
      comment: "A column heading in a spreadsheet: the best score in a piece of work",
    }),
    cellOf({ id }) {
      const own = progress.get(id);
      return own && shownMark(own);
    },
  };
  return [state, best];
}

/** None where nobody had any. */
function extraTimeIn(assignment: Marks): readonly Column[] {
  const { title } = assignment;
  const times = new Map(assignment.work.map((one) => [one.pupil, timeBeside(one, assignment)]));
  const extraTime: Column = {
    heading: t({ message: `${title}: extra time`, comment: "A column heading in a spreadsheet" }),
    cellOf({ id }) {
      const time = times.get(id);
      return time && unmarked(time);
    },
  };
  return [...times.values()].some(Boolean) ? [extraTime] : [];
}

function wrongAnswersIn(assignment: Marks): Column {
  const { title } = assignment;
  const wrong = new Map(assignment.work.map((one) => [one.pupil, wrongAnswersBeside(one, assignment)]));
  return {
    heading: t({
      message: `${title}: wrong`,
      comment:
        "A column heading in a spreadsheet: how many wrong answers the best game in a piece of work had",
    }),
    cellOf: ({ id }) => wrong.get(id),
  };
}

/** Live games, and work on one list, often have the same title. */
function withOwnTitles(assignments: readonly Marks[]): readonly Marks[] {
  const taken = new Set<string>();
  return assignments.map((assignment) => {
    let title = shownTitle(assignment);
    for (let number = 2; taken.has(title); number++) title = `${shownTitle(assignment)} (${number})`;
    taken.add(title);
    return { ...assignment, title };
  });
}

/** A row for each pupil, and columns for each assignment, oldest first. */
export function downloadMarkbook({ pupils, assignments, states = stateNames() }: Markbook): void {
  const titled = withOwnTitles(assignments.toReversed());
  const columns: readonly Column[] = [
    {
      heading: t({ message: `pupil`, comment: "A column heading in a spreadsheet" }),
      cellOf: ({ name }) => name,
    },
    {
      heading: t({
        message: `number`,
        context: "of a pupil",
        comment: "A column heading in a spreadsheet: the pupil’s number in the class",
      }),
      cellOf: ({ number }) => number,
    },
    ...titled.flatMap((assignment) => columnsFor(assignment, states)),
    // These come last, since teachers' spreadsheets rely on the places of the others.
    ...titled.map(wrongAnswersIn),
    ...titled.flatMap(extraTimeIn),
  ];
  const header = columns.map(({ heading }) => heading);
  const rows = pupils.map((pupil) => columns.map(({ cellOf }) => cellOf(pupil)));
  download("markbook.csv", [BYTE_ORDER_MARK, csvLines([header, ...rows], separatorFor())], "text/csv");
}
