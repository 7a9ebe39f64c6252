import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Assignment, Dashboard } from "../../../api/replies.ts";
import { Button } from "../../ui/Button.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { MostMissed, mostMissed } from "../../widgets/class/MissedFacts.tsx";
import { Columns } from "../../widgets/class/TeacherPage.tsx";
import { isCurrent } from "../../widgets/class/today.ts";
import { AssignmentSummary } from "./AssignmentSummary.tsx";
import { ChangeAssignment } from "./ChangeAssignment.tsx";
import { AssignFacts } from "./Facts.tsx";
import { HomeworkThisWeek } from "./HomeworkThisWeek.tsx";
import { NeedHelp } from "./NeedHelp.tsx";

interface Props {
  readonly group: Dashboard;
  /** Without it, there is no more to show. */
  readonly onShowOlder: (() => void) | undefined;
}

export function Today({ group, onShowOlder }: Props): ReactNode {
  const [editingId, setEditingId] = useState<string>();
  // As it is now, since a colleague may have changed it.
  const editing = group.assignments.find(({ id }) => id === editingId);
  const current = group.assignments.filter((assignment) => isCurrent(assignment));
  const earlier = group.assignments.filter((assignment) => !current.includes(assignment));
  const worst = mostMissed(group);

  const summaryOf = (assignment: Assignment): ReactNode => (
    <AssignmentSummary
      key={assignment.id}
      group={group}
      assignment={assignment}
      isOpen={assignment === current[0] || assignment.hasNewerList}
      onEdit={() => setEditingId(assignment.id)}
    />
  );
  const side = (
    <>
      {worst.length > 0 && (
        <Section
          title={t({
            message: `To practise next`,
            comment: "A heading, above the sums that a class misses most",
          })}
        >
          <MostMissed facts={worst} />
          <AssignFacts group={group} facts={worst} />
        </Section>
      )}
      <HomeworkThisWeek classId={group.id} />
    </>
  );

  return (
    <Columns lead={<NeedHelp group={group} />} side={side}>
      <Section
        title={t({ message: `Today’s work`, comment: "A heading: the assignments that a class has to do" })}
      >
        {current.length === 0 && (
          <p>
            {t`Nothing is set for today.`} {t`Set work, or play a live game together.`}
          </p>
        )}
        {current.map(summaryOf)}
      </Section>
      {(earlier.length > 0 || onShowOlder) && (
        <Section
          title={t({ message: `Earlier work`, comment: "A heading: assignments that are overdue or old" })}
        >
          {earlier.map(summaryOf)}
          {onShowOlder && (
            <Row>
              <Button onClick={onShowOlder}>
                {t({ message: `Show older`, comment: "A button: show older work or games" })}
              </Button>
            </Row>
          )}
        </Section>
      )}
      {editing && (
        <ChangeAssignment group={group} assignment={editing} onClose={() => setEditingId(undefined)} />
      )}
    </Columns>
  );
}
