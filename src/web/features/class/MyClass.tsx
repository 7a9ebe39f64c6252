import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { exhaustMap, timer } from "rxjs";
import type { PupilAssignment, PupilOverview } from "../../../api/replies.ts";
import { isDone } from "../../../api/verdict.ts";
import { fetchOverview, fetchRuns } from "../../storage/class/fetching.ts";
import { useRefresh, useRemote } from "../../storage/class/remote.tsx";
import { outboxStatus$, sendNow, type OutboxStatus } from "../../storage/class/sending.ts";
import { leaveIfErased } from "../../storage/class/signing.ts";
import { showStorageFault } from "../../storage/database.ts";
import { Note, Section } from "../../ui/Layout.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { JoinOffer } from "../../widgets/live/JoinOffer.tsx";
import { AssignmentCard } from "./AssignmentCard.tsx";
import { HomeworkCard } from "./HomeworkCard.tsx";
import styles from "./MyClass.module.css";
import { seemsEnough } from "./playable.ts";
import { Passcode } from "./SignIn.tsx";
import { SignOut } from "./SignOut.tsx";

/** How often it asks whether the teacher has set something. */
const POLL = 8000;

function sendingInWords({ waiting, obstacle }: OutboxStatus, status: number | undefined): string | undefined {
  const games = waiting.length;
  if (obstacle === "refused")
    return plural(games, {
      one: `# game is kept here, but the class server would not take it. Tell your teacher.`,
      other: `# games are kept here, but the class server would not take them. Tell your teacher.`,
    });
  if (waiting.length > 0)
    return plural(games, {
      one: `# game is waiting here to be sent. That happens by itself, so stay signed in.`,
      other: `# games are waiting here to be sent. That happens by itself, so stay signed in.`,
    });
  return status === undefined || status === 401
    ? undefined
    : t`The class cannot be reached. You can still play, and your work is sent later.`;
}

function Assignments({
  title,
  assignments,
}: {
  readonly title: string;
  readonly assignments: readonly PupilAssignment[];
}): ReactNode {
  return (
    assignments.length > 0 && (
      <section>
        <h2>{title}</h2>
        <ul className={styles.cards}>
          {assignments.map((one) => (
            <AssignmentCard key={one.id} assignment={one} />
          ))}
        </ul>
      </section>
    )
  );
}

/** It keeps asking, since a pupil may be erased while they are being asked for their passcode. Undefined until it knows. */
function useIsErased(overview: PupilOverview, isSignedOut: boolean): boolean | undefined {
  const [isErased, setErased] = useState<boolean>();
  useEffect(() => {
    if (!isSignedOut) return undefined;
    const subscription = timer(0, POLL)
      .pipe(exhaustMap(() => leaveIfErased(overview)))
      .subscribe((answer) => setErased((known) => answer ?? known));
    return () => subscription.unsubscribe();
  }, [overview, isSignedOut]);
  return isErased;
}

export function MyClass({ overview }: { readonly overview: PupilOverview }): ReactNode {
  const outbox = useLatest(outboxStatus$);
  const failure = useRemote("overview", () => fetchOverview(overview.id), POLL).failure?.status;
  const refresh = useRefresh();
  const isSignedOut = failure === 401;
  const isErased = useIsErased(overview, isSignedOut);
  const catchUp = useEffectEvent(() => {
    void sendNow();
    fetchRuns(overview).catch(showStorageFault);
  });
  useEffect(() => {
    if (!isSignedOut) catchUp();
  }, [isSignedOut]);
  // A run that has been sent may have done an assignment.
  useEffect(refresh, [refresh, outbox]);

  const open = overview.assignments.filter((assignment) => !isDone(assignment));
  // Apart, so that a pupil with no network does not do them twice.
  const unsent = open.filter((one) =>
    outbox.waiting.some((run) => run.assignment === one.id && seemsEnough(one, run.replay)),
  );
  const toDo = open
    .filter((assignment) => !unsent.includes(assignment))
    .sort((a, b) => (a.due ?? Number.MAX_VALUE) - (b.due ?? Number.MAX_VALUE));
  const words = sendingInWords(outbox, failure);
  const hello = (
    <section className={styles.hello}>
      <Nib mood={toDo.length > 0 ? "happy" : "delighted"} />
      <div>
        <h2 dir="auto">{overview.name}</h2>
        <p dir="auto">{overview.className}</p>
      </div>
      <SignOut overview={overview} />
    </section>
  );
  if (isErased)
    return (
      <>
        {hello}
        <Note alert>
          {t`You are no longer in this class, so nothing more can be sent. Sign out to clear this device.`}
        </Note>
      </>
    );
  return (
    <>
      {hello}
      <JoinOffer pupil={overview.id} />
      {isSignedOut && isErased === false && (
        <Section title={t`Sign in again`}>
          <p>{t`Type the passcode from your newest card. Your work is safe here until you do.`}</p>
          <Passcode classCode={overview.classCode} pupil={overview} />
        </Section>
      )}
      <div role="status">{words && <Note>{words}</Note>}</div>
      <HomeworkCard overview={overview} />
      {open.length === 0 && !overview.homework && (
        <Section title={overview.assignments.length > 0 ? t`All done!` : t`Nothing is set yet`}>
          <p>
            <Trans>
              <a href="#/">Play any game you like.</a> Your teacher sees those games too.
            </Trans>
          </p>
        </Section>
      )}
      <Assignments
        title={t({ message: `To do`, comment: "A heading above work that is not done yet" })}
        assignments={toDo}
      />
      <Assignments title={t`Finished, and waiting to be sent`} assignments={unsent} />
      <Assignments
        title={t({ message: `Done`, comment: "A heading above finished work", context: "state of work" })}
        assignments={overview.assignments.filter(isDone)}
      />
    </>
  );
}
