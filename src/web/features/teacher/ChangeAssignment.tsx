import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Assignment, Dashboard } from "../../../api/replies.ts";
import type { AssignmentDetails } from "../../../api/requests.ts";
import { isDone } from "../../../api/verdict.ts";
import { dayOf, isoDay } from "../../storage/calendar.ts";
import { ask } from "../../storage/class/client.ts";
import { useAttempt, useChange, useRemote } from "../../storage/class/remote.tsx";
import { assignmentApi } from "../../storage/class/teacher-api.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { translate } from "../../ui/language/words.ts";
import { Note } from "../../ui/Layout.tsx";
import { summaryOf } from "../../widgets/assignment-words.ts";
import { AssignmentFields } from "../../widgets/class/AssignmentFields.tsx";
import { mergeEdits } from "../../widgets/class/merge-edits.ts";
import { PupilFields } from "../../widgets/class/PupilFields.tsx";
import styles from "../../widgets/class/Teacher.module.css";
import { readDetails, saveExtraTimes, type TypedDetails } from "../../widgets/class/typed-details.ts";
import { isWonOrLost } from "../../../api/assigned-game.ts";

interface Props {
  readonly group: Dashboard;
  readonly assignment: Assignment;
  readonly onClose: () => void;
}

function asTyped({ title, due, goal, pupils }: Assignment): TypedDetails {
  return {
    title,
    due: due === undefined ? "" : isoDay(dayOf(new Date(due))),
    goal: goal?.toString() ?? "",
    pupils,
    extraTimes: {},
  };
}

/** Its game stays, since runs have been checked against it. */
export function ChangeAssignment({ group, assignment, onClose }: Props): ReactNode {
  const change = useChange();
  const attempt = useAttempt();
  const [opened] = useState(assignment);
  const [details, setDetails] = useState(() => asTyped(opened));
  const edit = (changes: Partial<TypedDetails>): void => setDetails({ ...details, ...changes });
  const { id, game, mode, title, extraTime = {} } = assignment;
  const param = { class: group.id, assignment: id };
  const highest = useRemote(`highest/${id}`, () => ask(assignmentApi.$get({ param }))).value?.highestScore;

  const leavesOutMarks = assignment.work.some(
    ({ pupil, tries }) => tries > 0 && details.pupils?.includes(pupil) === false,
  );
  const asksGoal = !isWonOrLost(assignment) || assignment.goal !== undefined;

  async function save(): Promise<string | undefined> {
    const read = readDetails(details, group, title, highest);
    if (!read.ok) return translate(read.problem);
    const now = await attempt(assignmentApi.$get({ param }));
    if (!now.ok) return now.problem;
    // The form holds only the day, and a colleague or a program may have set another time on it.
    const due = details.due === asTyped(opened).due ? opened.due : read.value.due;
    const merged = mergeEdits<AssignmentDetails>(opened, { ...read.value, due }, now.value.details);
    if (!merged.ok) return translate(merged.problem);
    const inThisAlone = Object.entries(merged.value.extraTime ?? {}).filter(
      ([pupil]) => !(pupil in details.extraTimes),
    );
    const json = { ...merged.value, extraTime: Object.fromEntries(inThisAlone) };
    return (await saveExtraTimes(details, group)) ?? change(assignmentApi.$put({ param, json }), onClose);
  }

  return (
    <Dialog
      title={t({ message: `Change work`, comment: "A title: edit an assignment" })}
      isWide
      onClose={onClose}
    >
      <Form action={t`Save`} onSubmit={save} onCancel={onClose}>
        <Note>{summaryOf(assignment, assignment.variant)}</Note>
        <PupilFields group={group} details={details} timesAsSet={extraTime} onChange={edit} />
        {leavesOutMarks && (
          <p
            className={styles.soft}
          >{t`Someone you have left out has already played this. Their mark will be hidden until you add them again.`}</p>
        )}
        <AssignmentFields
          game={game}
          mode={mode}
          usualTitle={title}
          highest={highest}
          details={details}
          mayBeOverdue
          asksGoal={asksGoal}
          onChange={edit}
        />
        {asksGoal && assignment.work.some(isDone) && (
          <p
            className={styles.soft}
          >{t`If you raise the score to reach, those who are below it have this to do again.`}</p>
        )}
      </Form>
    </Dialog>
  );
}
