import { t } from "@lingui/core/macro";
import { useEffect, useState, type ReactNode } from "react";
import type { PupilAssignment, PupilOverview } from "../../../api/replies.ts";
import { isDone } from "../../../api/verdict.ts";
import type { Replay } from "../../../core/replay.ts";
import strip from "../../play/frame/Strip.module.css";
import { statusOfRun, type RunStatus } from "../../storage/class/run-status.ts";
import { signedInPupil$ } from "../../storage/class/signed-in-pupil.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { aimOf } from "../../widgets/assignment-words.ts";
import { seemsEnough } from "./playable.ts";
import { isolated } from "../../ui/language/intl.ts";
import { titleForPupil } from "../../widgets/title-for-pupil.ts";

/** `latest` is the assignment as the server last told of it. */
function outcomeInWords(
  status: RunStatus,
  opened: PupilAssignment,
  latest: PupilAssignment,
  run: Replay,
): string {
  const aim = aimOf(latest);
  const notDone = t({
    message: `Not done yet. ${aim}.`,
    comment: "The aim is a sentence without its full stop, like “Score 20”.",
  });
  const doneBefore = t`You have done this already.`;
  switch (status) {
    case "sending":
      return t`Sending…`;
    case "done":
      return seemsEnough(opened, run) || seemsEnough(latest, run) ? t`Done!` : doneBefore;
    case "not-done":
      return notDone;
    case "changed":
      return t`Your teacher has changed this work. Open it again from My class.`;
    case "withdrawn":
      return t`This work is no longer set for you. Your score is saved.`;
    case "unheard":
      return t`Sent. My class will show whether it is done.`;
    case "refused":
      return t`The class server would not take this. Tell your teacher.`;
    case "signed-out":
      return t`Not sent yet. Open My class to see why.`;
    case "unreachable":
      if (isDone(latest)) return doneBefore;
      return seemsEnough(latest, run) ? t`Finished! It will be sent later.` : notDone;
  }
}

interface Props {
  readonly overview: PupilOverview;
  /** As it was when the game was opened. */
  readonly assignment: PupilAssignment;
  readonly lastRun: Replay | undefined;
}

function Outcome({
  overview,
  assignment,
  latest,
  lastRun,
}: Props & { readonly latest: PupilAssignment; readonly lastRun: Replay }): ReactNode {
  const [status, setStatus] = useState<RunStatus>("sending");
  useEffect(() => {
    const subscription = statusOfRun(overview, assignment, lastRun.id).subscribe(setStatus);
    return () => subscription.unsubscribe();
  }, [overview, assignment, lastRun.id]);
  return outcomeInWords(status, assignment, latest, lastRun);
}

function listCodeIn({ options }: PupilAssignment): string | null {
  return new URLSearchParams(options).get("list");
}

/** Above the field: what the work asks and, after a run, whether that did it. */
export function AssignmentStrip(props: Props): ReactNode {
  const { assignment, lastRun } = props;
  const told = useLatest(signedInPupil$)?.assignments.find(({ id }) => id === assignment.id) ?? assignment;
  // An updated list has a score to reach of its own, and this game still asks the old one.
  const latest = listCodeIn(told) === listCodeIn(assignment) ? told : { ...told, goal: assignment.goal };
  return (
    <p className={strip.strip}>
      <span className={strip.headline} role="status">
        {lastRun ? (
          <Outcome key={lastRun.id} {...props} latest={latest} lastRun={lastRun} />
        ) : (
          `${isolated(titleForPupil(latest))} · ${aimOf(latest)}`
        )}
      </span>
      {lastRun && (
        <LinkButton look={seemsEnough(assignment, lastRun) ? "primary" : "plain"} icon="back" href="#/class">
          {t`My class`}
        </LinkButton>
      )}
    </p>
  );
}
