import { t } from "@lingui/core/macro";
import { memo, type ReactNode } from "react";
import type { Box, State } from "../../../games/mathmagician/rules/types.ts";
import { Burst } from "../../play/frame/Burst.tsx";
import { useFall } from "../../play/frame/useFall.ts";
import { useHeight } from "../../play/frame/useHeight.ts";
import type { Clock } from "../../play/loop/clock.ts";
import { Answered, Maths } from "../../ui/Maths.tsx";
import { variables } from "../../ui/variables.ts";
import { Missed } from "./Cards.tsx";
import styles from "./SingleQuestion.module.css";
import { showGiven } from "../../ui/language/typed.ts";
import { showMaths } from "../../ui/language/maths.ts";

const STARS = "*".repeat(14);

/** Give it a new key for each right answer. */
export function Cheer(): ReactNode {
  return <Burst pieces={STARS} className={styles.stars} />;
}

/** Burns down while a question may be answered. */
export function Candle({
  box: { spawnedAt, landsAt },
  clock,
}: {
  readonly box: Box;
  readonly clock: Clock;
}): ReactNode {
  const [height, ref] = useHeight();
  const wax = useFall({ clock, height, landsAt, duration: landsAt - spawnedAt, restsAt: undefined });
  return (
    <div className={styles.candle}>
      <div ref={ref}>
        <div ref={wax} className={styles.wax} />
      </div>
    </div>
  );
}

interface Props {
  readonly box: Box | undefined;
  /** Shown while there is no question. */
  readonly waiting?: string;
  readonly children?: ReactNode;
}

/** One question, standing still. */
export const SingleQuestion = memo(function SingleQuestion({ box, waiting, children }: Props): ReactNode {
  const text = box?.question.text;
  const length = text ? showMaths(text, box.question).length : 0;
  return (
    <div className={styles.slate}>
      {text ? (
        <p
          key={box.id}
          className={styles.question}
          style={variables({ length })}
          data-equation={text}
          data-long={length > 22 || undefined}
        >
          <Maths text={text} of={box.question} />
        </p>
      ) : (
        <p className={styles.waiting}>{waiting}</p>
      )}
      {children}
    </div>
  );
});

export function WrongAnswers({ state }: { readonly state: State }): ReactNode {
  return (
    <Missed
      questions={state.missed}
      none={t`No wrong answers!`}
      some={t`Worth another look`}
      Answered={Answered}
      showGiven={showGiven}
    />
  );
}
