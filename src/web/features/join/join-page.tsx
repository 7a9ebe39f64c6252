import { t } from "@lingui/core/macro";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { exhaustMap, takeWhile, timer } from "rxjs";
import { signedInPupil$ } from "../../storage/class/signed-in-pupil.ts";
import { leaveIfErased } from "../../storage/class/signing.ts";
import { hasClassServer } from "../../widgets/class/has-server.ts";
import { Form, Input } from "../../ui/Form.tsx";
import { Note } from "../../ui/Layout.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { NoServer } from "../../widgets/NoServer.tsx";
import { Page } from "../../widgets/Page.tsx";
import styles from "./Join.module.css";
import { join, wasIn } from "./joining.ts";
import { PlayingTab } from "./PlayingTab.tsx";

const RETRY = 1500;

interface Props {
  readonly code: string;
  readonly room: string | undefined;
  /** They have said already that they want to join. */
  readonly atOnce: boolean;
}

/** A pupil who has been erased has no other device to play on, and no passcode to sign in with. */
async function unlessErased(advice: string): Promise<string> {
  const pupil = signedInPupil$.value;
  return pupil && (await leaveIfErased(pupil))
    ? t`You are no longer in this class. Ask your teacher.`
    : advice;
}

async function joinOrExplain(code: string, room: string | undefined): ReturnType<typeof join> {
  const reply = await join(code, room);
  if (reply.ok || reply.status !== 401) return reply;
  return {
    ...reply,
    problem: await unlessErased(t`You have been signed out. Sign in again at My class, then join.`),
  };
}

function JoinPage({ code, room: given, atOnce }: Props): ReactNode {
  const [room, setRoom] = useState<string>();
  const [isTrying, setTrying] = useState(atOnce);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (!isTrying) return undefined;
    const subscription = timer(0, RETRY)
      .pipe(
        exhaustMap(() => joinOrExplain(code, given)),
        takeWhile((reply) => !reply.ok && (reply.status === 0 || reply.status >= 500), true),
      )
      .subscribe({
        next: (reply) => (reply.ok ? setRoom(reply.value.room) : setProblem(reply.problem)),
        complete: () => setTrying(false),
      });
    return () => subscription.unsubscribe();
  }, [isTrying, code, given]);
  const unseat = useCallback(() => {
    setRoom(undefined);
    void unlessErased(t`This device is no longer in the game. If you joined on another, play there.`).then(
      setProblem,
    );
  }, []);

  async function submit(field: (name: string) => string): Promise<string | undefined> {
    setProblem(undefined);
    const reply = await joinOrExplain(field("code"), given);
    if (!reply.ok) return reply.problem;
    setRoom(reply.value.room);
    return undefined;
  }

  if (room) return <PlayingTab room={room} onUnseated={unseat} />;
  return (
    <Page title={t({ message: `Live game`, comment: "A game that a whole class plays at the same time" })}>
      <div className={styles.door}>
        <Nib mood="delighted" />
        {problem && <Note alert>{problem}</Note>}
        {isTrying ? (
          <progress aria-label={t({ message: `Joining`, comment: "Read out while entering a live game" })} />
        ) : (
          <Form
            action={t({ message: `Join`, comment: "A button: enter a live game" })}
            icon="play"
            onSubmit={submit}
          >
            <Input
              label={t`The code on the board`}
              name="code"
              dir="ltr"
              defaultValue={code}
              maxLength={20}
              autoCapitalize="characters"
              spellCheck={false}
            />
          </Form>
        )}
      </div>
    </Page>
  );
}

export async function joinPage(query: URLSearchParams): Promise<ReactNode> {
  const code = query.get("code") ?? "";
  const isBack = wasIn(code);
  if (!isBack && !(await hasClassServer())) return <NoServer />;
  const room = /^\w{1,64}$/.exec(query.get("room") ?? "")?.[0];
  return <JoinPage code={code} room={room} atOnce={isBack || query.has("go")} />;
}
