import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Assignment, Dashboard } from "../../../api/replies.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { Button } from "../../ui/Button.tsx";
import { Note, Row } from "../../ui/Layout.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { assignmentApi } from "../../storage/class/teacher-api.ts";
import { AssignmentResults } from "../../widgets/class/AssignmentResults.tsx";
import { shownTitle } from "../../widgets/class/markbook.ts";

interface Props {
  readonly group: Dashboard;
  readonly assignment: Assignment;
  readonly isOpen: boolean;
  readonly onEdit: () => void;
}

export function AssignmentSummary({ group, assignment, isOpen, onEdit }: Props): ReactNode {
  const change = useChange();
  const { id } = assignment;
  const title = shownTitle(assignment);
  const param = { class: group.id, assignment: id };

  return (
    <AssignmentResults group={group} assignment={assignment} isOpen={isOpen}>
      {assignment.work.length === 0 && <Note>{t`Everyone who had this has left the class.`}</Note>}
      {assignment.hasNewerList && (
        <Note>{t`You have edited this list since you set it. Pupils still get the old questions.`}</Note>
      )}
      <Row>
        {assignment.hasNewerList && (
          <Confirm
            label={t`Update the work`}
            icon="restart"
            title={t`Give pupils the new questions?`}
            action={t({ message: `Update`, comment: "A button" })}
            onSubmit={() => change(assignmentApi["update-list"].$post({ param }))}
          >
            <p>
              {t`Work that is done stays done. If the highest score changes, the score to reach and pupils’ best scores change in proportion.`}
            </p>
          </Confirm>
        )}
        {!assignment.isLive && (
          <Button icon="pencil" onClick={onEdit}>
            {t({ message: `Change`, comment: "A button: edit this work or homework" })}
          </Button>
        )}
        <Confirm
          label={t`Remove`}
          icon="bin"
          title={t({ message: `Remove ${title}?`, comment: "The title of a piece of work" })}
          action={t({ message: `Remove it`, comment: "“It” is a piece of work." })}
          isGrave
          onSubmit={() => change(assignmentApi.$delete({ param }))}
        >
          <p>{t`Pupils no longer see it. Their games are kept, as free play.`}</p>
        </Confirm>
      </Row>
    </AssignmentResults>
  );
}
