import { useMemo, type ReactNode } from "react";
import { explain } from "../../../../arithmetic/explaining/explain.ts";
import { slipIn } from "../../../../arithmetic/slips.ts";
import type { Rules } from "../../../../core/rules.ts";
import type { Log } from "../../../../core/run.ts";
import { wrongAnswers } from "../../../../games/mathmagician/modes/wrong-answers.ts";
import type { MathMagician, Miss } from "../../../../games/mathmagician/rules/types.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Answered } from "../../../ui/Maths.tsx";

import styles from "./Working.module.css";
import { Working } from "./Working.tsx";

interface Props {
  readonly run: Log<MathMagician> | undefined;
  readonly rules: Rules<MathMagician>;
  readonly miss: Miss;
  readonly onClose: () => void;
}

export function WhyDialog({ miss, run, rules, onClose }: Props): ReactNode {
  // A falling box may have been tried on its way down.
  const typed = useMemo(
    () =>
      miss.typed ?? (run && wrongAnswers(run, rules).find(({ question }) => question === miss.text)?.typed),
    [miss, run, rules],
  );
  const explanation = explain(miss);
  return (
    <Dialog title="Here is why" onClose={onClose}>
      <div className={styles.paper} tabIndex={0} role="group" aria-label="Explanation">
        <p className={styles.asked}>
          <Answered question={miss} />
          {miss.typed && <small>, not {miss.typed}</small>}
        </p>
        {explanation ? (
          <Working explanation={explanation} slip={typed ? slipIn(miss, typed) : undefined} />
        ) : (
          <p data-explanation="">Nib has no steps for this one. That is the answer that its list gives.</p>
        )}
      </div>
      <Button look="primary" onClick={onClose}>
        Got it
      </Button>
    </Dialog>
  );
}
