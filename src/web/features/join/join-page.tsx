import { t } from "@lingui/core/macro";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { exhaustMap, takeWhile, timer } from "rxjs";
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

function refusalInWords({ status, problem }: { readonly status: number; readonly problem: string }): string {
  return status === 401 ? t`You have been signed out. Sign in again at My class, then join.` : problem;
}

function JoinPage({ code, room: given, atOnce }: Props): ReactNode {
  const [room, setRoom] = useState<string>();
  const [isTrying, setTrying] = useState(atOnce);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (!isTrying) return undefined;
    const subscription = timer(0, RETRY)
      .pipe(
        exhaustMap(() => join(code, given)),
        takeWhile((reply) => !reply.ok && (reply.status === 0 || reply.status >= 500), true),
      )
      .subscribe({
        next: (reply) => (reply.ok ? setRoom(reply.value.room) : setProblem(refusalInWords(reply))),
        complete: () => setTrying(false),
      });
    return () => subscription.unsubscribe();
  }, [isTrying, code, given]);
  const unseat = useCallback(() => {
    setRoom(undefined);
    setProblem(t`This device is no longer in the game. If you joined on another, play there.`);
  }, []);

  async function submit(field: (name: string) => string): Promise<string | undefined> {
    setProblem(undefined);
    const reply = await join(field("code"), given);
    if (!reply.ok) return refusalInWords(reply);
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
