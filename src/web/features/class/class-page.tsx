import { t } from "@lingui/core/macro";
import { useEffect, useState, type ReactNode } from "react";
import { skip } from "rxjs";
import type { PupilAssignment, PupilOverview } from "../../../api/replies.ts";
import { CARD_KEY_LENGTH } from "../../../api/requests.ts";
import type { PlayerResults } from "../../play/loop/recorder.ts";
import { hasClassServer } from "../../widgets/class/has-server.ts";
import { RemoteScope } from "../../storage/class/remote.tsx";
import { signedInPupil$ } from "../../storage/class/signed-in-pupil.ts";
import { selectPupil, signIn, wasErased$, type Credentials } from "../../storage/class/signing.ts";
import { Note, Section } from "../../ui/Layout.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { NoServer } from "../../widgets/NoServer.tsx";
import { Page } from "../../widgets/Page.tsx";
import { playPage } from "../../widgets/play-page.tsx";
import { AssignmentStrip } from "./AssignmentStrip.tsx";
import { MyClass } from "./MyClass.tsx";
import { canPlayHere } from "./playable.ts";
import { SignIn } from "./SignIn.tsx";
import { SignOut } from "./SignOut.tsx";
import { UpdateNeeded } from "./UpdateNeeded.tsx";
import { seemsEnough } from "./playable.ts";
import type { Replay } from "../../../core/replay.ts";

function ClassPage({ card }: { readonly card: Credentials | undefined }): ReactNode {
  const overview = useLatest(signedInPupil$);
  const wasErased = useLatest(wasErased$);
  const [tried, setTried] = useState<{ readonly problem?: string }>();
  // It is said once, since whoever opens this page next may be another child.
  useEffect(() => () => wasErased$.next(false), []);
  const waiting = tried ? undefined : card;
  const isAnotherSignedIn = overview !== null && waiting !== undefined && overview.id !== waiting.pupilId;
  useEffect(() => {
    const subscription = signedInPupil$.pipe(skip(1)).subscribe(() => setTried((old) => old && {}));
    return () => subscription.unsubscribe();
  }, []);
  useEffect(() => {
    if (waiting && !isAnotherSignedIn) void signIn(waiting).then((reply) => setTried(reply.ok ? {} : reply));
  }, [waiting, isAnotherSignedIn]);

  function body(): ReactNode {
    if (isAnotherSignedIn) {
      const pupil = overview.name;
      return (
        <Section title={t`${pupil} is still signed in here`}>
          <p>{t`Sign them out, and your card will sign you in.`}</p>
          <SignOut
            overview={overview}
            label={t({ message: `Sign them out`, comment: "“Them” is one other pupil." })}
          />
        </Section>
      );
    }
    if (waiting)
      return <progress aria-label={t({ message: `Signing in`, comment: "Read out while waiting" })} />;
    if (!overview)
      return (
        <>
          {wasErased && <Note alert>{t`You are no longer in this class. Ask your teacher.`}</Note>}
          <SignIn />
          <p>
            <a href="#/join">{t`I have a code for a live game`}</a>
          </p>
        </>
      );
    return (
      <RemoteScope key={overview.id}>
        <MyClass overview={overview} />
      </RemoteScope>
    );
  }
  const problem = tried?.problem;
  return (
    <Page title={t`My class`}>
      {problem && (
        <Note alert>
          {t({ message: `That card did not work. ${problem}`, comment: "The problem is a whole sentence." })}
        </Note>
      )}
      {body()}
    </Page>
  );
}

/** Exactly as the teacher set it, whatever speed or clock the player has chosen for themselves. */
async function assignmentPage(overview: PupilOverview, assignment: PupilAssignment): Promise<ReactNode> {
  if (!(await canPlayHere(assignment))) return <UpdateNeeded title={assignment.title} />;
  const query = new URLSearchParams(assignment.options);
  const strip = (_: unknown, { lastRun }: PlayerResults): ReactNode => (
    <AssignmentStrip overview={overview} assignment={assignment} lastRun={lastRun} />
  );
  const isEnough = (run: Replay): boolean => seemsEnough(assignment, run);
  const extras = { work: { assignment: assignment.id }, stopsAtAim: !assignment.goal, isEnough, strip };
  return playPage(assignment.game, query, () => extras, assignment.settings);
}

export async function classPage(query: URLSearchParams): Promise<ReactNode> {
  const [classCode, pupilId, passcode, key] = query.get("card")?.split("-") ?? [];
  // So that Back does not sign the next child in as this one.
  if (query.has("card")) history.replaceState(null, "", "#/class");
  const overview = signedInPupil$.value;
  if (overview) await selectPupil(overview);
  else if (!(await hasClassServer())) return <NoServer />;
  const assignment = overview?.assignments.find(({ id }) => id === query.get("play"));
  if (overview && assignment) return assignmentPage(overview, assignment);
  // A link that was cut short in its key is still a card.
  const cardKey = key?.length === CARD_KEY_LENGTH ? key : undefined;
  const card = classCode && pupilId && passcode ? { classCode, pupilId, passcode, cardKey } : undefined;
  return <ClassPage card={card} />;
}
