import { createContext, use, useState, type ReactNode } from "react";
import type { Miss } from "../../../games/mathmagician/rules/types.ts";
import type { Session } from "../../play/loop/session.ts";
import { Button } from "../../ui/Button.tsx";
import type { MathMagicianUi } from "./actions.ts";
import type { SessionProps } from "./parts.ts";

/** The session whose misses are being looked at. */
export const SessionContext = createContext<Session<MathMagicianUi> | undefined>(undefined);

/** A word is known or not, and has no working. */
export function mayHaveSteps({ text, answer }: Miss): boolean {
  return /[\d●]/.test(text) && answer.kind !== "word";
}

interface Props {
  readonly miss: Miss;
  readonly describedBy?: string;
  readonly onOpen?: () => void;
}

/** The explanations are fetched only now, so that no game waits for them. */
export function Why({ miss, describedBy, onOpen }: Props): ReactNode {
  const session = use(SessionContext);
  const [dialog, setDialog] = useState<ReactNode>();
  async function open(): Promise<void> {
    onOpen?.();
    const { WhyDialog } = await import("./explaining/WhyDialog.tsx");
    setDialog(
      session && (
        <WhyDialog miss={miss} run={session.run} rules={session.rules} onClose={() => setDialog(undefined)} />
      ),
    );
  }
  const failed = <small role="alert">It did not load. Check your connection.</small>;
  return (
    <>
      <Button aria-describedby={describedBy} onClick={() => void open().catch(() => setDialog(failed))}>
        Why
      </Button>
      {dialog}
    </>
  );
}

/** At the end, each miss has a button of its own. */
export function LatestMiss({ session, onOpen }: SessionProps & { readonly onOpen: () => void }): ReactNode {
  const miss = session.run?.state.phase === "playing" ? session.run.state.missed.at(-1) : undefined;
  return (
    miss &&
    mayHaveSteps(miss) && (
      <SessionContext value={session}>
        <Why miss={miss} onOpen={onOpen} />
      </SessionContext>
    )
  );
}
