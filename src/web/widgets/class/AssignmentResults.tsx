import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Assignment, AssignmentMark, AssignmentProgress } from "../../../api/replies.ts";
import { isDone } from "../../../api/verdict.ts";
import { modeOf } from "../../../games/list.ts";
import { summaryOf } from "../assignment-words.ts";
import { showTime } from "../run-names.ts";
import { shownTitle, stateNames, type StateNames } from "./markbook.ts";
import { PupilLink } from "./PupilLink.tsx";
import type { ShownClass } from "./shown-class.ts";
import styles from "./Teacher.module.css";
import { timeBeside } from "./time-choices.ts";
import { shownMark, wrongAnswersBeside } from "./marks.ts";

interface Props {
  readonly group: ShownClass;
  readonly assignment: Assignment;
  readonly isOpen: boolean;
  readonly states?: StateNames;
  /** What can be done with it. */
  readonly children?: ReactNode;
}

const FURTHEST_FIRST = ["done", "late", "started", "stuck", "waiting"] as const;

export function StateBar({ states }: { readonly states: readonly AssignmentProgress["state"][] }): ReactNode {
  return (
    <span className={styles.bar} aria-hidden="true">
      {FURTHEST_FIRST.map((state) => (
        <i key={state} data-tone={state} style={{ flexGrow: states.filter((one) => one === state).length }} />
      ))}
    </span>
  );
}

function wrongInWords(wrong: number, assignment: Assignment): string {
  return modeOf(assignment).isPaper
    ? t({
        message: plural(wrong, { one: "# wrong or blank", other: "# wrong or blank" }),
        comment: "Beside a pupil’s mark for a test paper: how many questions got no mark",
      })
    : t({
        message: plural(wrong, { one: "# wrong", other: "# wrong" }),
        comment: "Beside a pupil’s score: how many wrong answers that game had",
      });
}

/** Some modes give full points for an answer that was put right, so a score alone does not tell how a game went. */
function Mark({
  mark,
  assignment,
}: {
  readonly mark: AssignmentMark;
  readonly assignment: Assignment;
}): ReactNode {
  const { state, tries } = mark;
  const best = shownMark(mark);
  const wrong = wrongAnswersBeside(mark, assignment) ?? 0;

  const notes = [
    wrong > 0 && wrongInWords(wrong, assignment),
    timeBeside(mark, assignment),
    state === "stuck" && plural(tries, { one: "# try", other: "# tries" }),
  ].filter(Boolean);
  return (
    <>
      {best !== undefined && (
        <b>
          <span className="spoken-only">
            {t({ message: `best`, comment: "Read aloud before a pupil’s best score" })}{" "}
          </span>
          {best}
        </b>
      )}{" "}
      {notes.length > 0 && <small>{notes.join(" · ")}</small>}
    </>
  );
}

/** Who has done an assignment, and who has not. */
export function AssignmentResults({
  group,
  assignment,
  isOpen,
  states = stateNames(),
  children,
}: Props): ReactNode {
  const { work } = assignment;
  const done = work.filter(isDone).length;
  const pupils = work.length;
  const time = showTime(assignment.setAt);
  return (
    <details className={styles.assignment} open={isOpen}>
      <summary>
        <b dir="auto">{shownTitle(assignment)}</b>
        <span className={styles.count} hidden={work.length === 0}>
          {assignment.isLive
            ? t`Players: ${pupils}`
            : t({
                message: `${done} of ${pupils} done`,
                comment: "How many pupils have done a piece of work",
              })}
        </span>
        <small>{assignment.isLive ? t`Live game, ${time}` : summaryOf(assignment, assignment.variant)}</small>
        <StateBar states={work.map(({ state }) => state)} />
      </summary>
      <dl className={styles.states}>
        {Object.entries(states).map(([state, label]) => {
          const those = work.filter((one) => one.state === state);
          return (
            those.length > 0 && (
              <div key={state}>
                <dt>
                  {label} ({those.length})
                </dt>
                <dd className={styles.chips}>
                  {those.map((mark) => (
                    <PupilLink key={mark.pupil} group={group} id={mark.pupil} tone={state}>
                      <Mark mark={mark} assignment={assignment} />
                    </PupilLink>
                  ))}
                </dd>
              </div>
            )
          );
        })}
      </dl>
      {children}
    </details>
  );
}
