// Meeting a guardian, and how the fight ended.
import { t } from "@lingui/core/macro";
import { use, type ReactNode } from "react";
import { continueAddress, type Path } from "../../../core/path.ts";
import type { Result } from "../../../core/rules.ts";
import { findStep, lessonFor } from "../../../games/paths.ts";

import { LinkButton } from "../../ui/Button.tsx";
import { EndCard } from "../frame/EndCard.tsx";
import { GamePageContext } from "../frame/page-context.ts";
import { guardianOf } from "../guardians/cast.ts";
import { GuardianArt, type Pose } from "../guardians/GuardianArt.tsx";
import { SCENES } from "../scenes.ts";
import styles from "./Fight.module.css";
import { outcomeInWords } from "./words.ts";
import { translate } from "../../ui/language/words.ts";

/** One picture of the story, with its line. */
function Panel({
  world,
  pose,
  line,
}: {
  readonly world: string;
  readonly pose: Pose;
  readonly line: string | undefined;
}): ReactNode {
  return (
    <div className={styles.panel}>
      <div>
        <img src={SCENES[world]} alt="" />
        <GuardianArt world={world} pose={pose} className={styles.figure} />
      </div>
      {line && <p>{line}</p>}
    </div>
  );
}

export function Meeting({ world }: { readonly world: string }): ReactNode {
  const greeting = guardianOf(world)?.greeting;
  return (
    <Panel
      world={world}
      pose="entering"
      line={
        greeting &&
        t({ message: `“${greeting}”`, comment: "What a guardian says, in your language’s quotation marks" })
      }
    />
  );
}

interface EndProps {
  readonly path: Path;
  readonly world: string;
  readonly hasWon: boolean;
  /** The step to practise after a loss. */
  readonly weakest: string | undefined;
  readonly result: Result;
  readonly wizard?: boolean;
  readonly onPlayAgain: () => void;
  /** The misses. */
  readonly children?: ReactNode;
}

export function FightEnd({ path, world, hasWon, weakest = "", children, ...end }: EndProps): ReactNode {
  const { isAssignment } = use(GamePageContext);
  const step = hasWon ? undefined : findStep(weakest);
  const stepTitle = step && translate(step.title);
  const comfort = stepTitle
    ? t({
        message: `You lose nothing. Practise “${stepTitle}”, then try again.`,
        comment: "Comfort after losing to a guardian",
      })
    : t({
        message: `You lose nothing. Come back whenever you like.`,
        comment: "Comfort after losing to a guardian",
      });
  return (
    <EndCard
      {...end}
      title={outcomeInWords(world, hasWon)}
      flawed={false}
      isLong
      hasWon={hasWon}
      onward={step ? lessonFor(step.id) : continueAddress(path)}
    >
      <Panel
        world={world}
        pose={hasWon ? "beaten" : "gloating"}
        line={hasWon ? guardianOf(world)?.farewell : comfort}
      />
      {step && isAssignment && (
        <LinkButton icon="help" href={lessonFor(step.id)} target="_blank">
          {t({ message: `See how`, comment: "Button that opens a lesson" })}
        </LinkButton>
      )}
      {children}
    </EndCard>
  );
}
