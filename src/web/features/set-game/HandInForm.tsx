import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Replay } from "../../../core/replay.ts";
import { HAND_IN_LIMITS, handInFile, handInLink } from "../../../files/hand-ins/hand-in.ts";
import { plainText, type TaskLabel } from "../../../files/hand-ins/label.ts";
import { handInNames$, setHandInName } from "../../storage/hand-in-names.ts";
import { player$ } from "../../storage/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { arcadeAddress } from "../../ui/CopyBox.tsx";
import styles from "./HandIn.module.css";
import { HandInDialog, type Ready } from "./HandInDialog.tsx";
import { useNameBoxFocus } from "./useNameBoxFocus.ts";

interface Props {
  readonly task: TaskLabel;
  /** Undefined while there is nothing to hand in. */
  readonly replayOf: (name: string) => Replay | undefined;
  /** False where the next step is to play again. */
  readonly isNext?: boolean;
}

export function HandInForm({ task, replayOf, isNext = true }: Props): ReactNode {
  const [player] = useState(player$.value);
  const [typed, setTyped] = useState(handInNames$.value[player.id] ?? player.name);
  const [ready, setReady] = useState<Ready>();
  const [problem, setProblem] = useState<string>();
  const nameBox = useNameBoxFocus();

  async function prepare(): Promise<string | undefined> {
    const name = plainText(typed).slice(0, HAND_IN_LIMITS.name);
    const replay = replayOf(name);
    if (!replay) return t`Play first, then hand in your score.`;
    if (name === "") return t`Type your name first.`;
    setHandInName(player.id, name);
    const handIn = { name, task, replay };
    setReady({
      handIn,
      link: await handInLink(handIn, arcadeAddress()),
      file: await handInFile(handIn, arcadeAddress()),
    });
    return undefined;
  }

  return (
    <>
      <form
        className={styles.form}
        // The letters of a name are not the game's keys.
        onKeyDown={(event) => event.target instanceof HTMLInputElement && event.stopPropagation()}
        onSubmit={(event) => {
          event.preventDefault();
          void prepare().then(setProblem);
        }}
      >
        <input
          ref={nameBox}
          aria-label={t`Your name`}
          placeholder={t`Your name`}
          autoComplete="off"
          autoCapitalize="words"
          enterKeyHint="done"
          spellCheck={false}
          dir={typed ? "auto" : undefined}
          maxLength={HAND_IN_LIMITS.name}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" look={isNext ? "primary" : "plain"}>
          {t({ message: `Hand in`, comment: "Give work to the teacher" })}
        </Button>
        {problem && <p role="alert">{problem}</p>}
      </form>
      {ready && <HandInDialog {...ready} onClose={() => setReady(undefined)} />}
    </>
  );
}
