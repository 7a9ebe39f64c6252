import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { PupilAssignment } from "../../../api/replies.ts";
import { isDone } from "../../../api/verdict.ts";
import { modeOf } from "../../../games/list.ts";
import { cabinetNamed } from "../../games/list.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { variables } from "../../ui/variables.ts";
import { summaryOf } from "../../widgets/assignment-words.ts";
import { GameArt } from "../../widgets/GameArt.tsx";
import styles from "./MyClass.module.css";
import { isKnownHere } from "./playable.ts";
import { titleForPupil } from "../../widgets/title-for-pupil.ts";

function stateOf(assignment: PupilAssignment): string {
  const score = assignment.best ?? 0;
  if (isDone(assignment))
    return t({ message: `Done! Best ${score}`, comment: "The pupil’s best score in this work" });
  return score === 0
    ? ""
    : t({ message: `Best ${score} so far`, comment: "The pupil’s best score in this work" });
}

/** One tap plays it. */
export function AssignmentCard({ assignment }: { readonly assignment: PupilAssignment }): ReactNode {
  const { id, game, leaders } = assignment;
  if (!isKnownHere(assignment))
    return (
      <li className={styles.card} style={variables({ tint: "var(--edge)" })}>
        <a href={`#/class?play=${id}`}>
          <Nib mood="oops" />
          <div>
            <h3 dir="auto">{assignment.title}</h3>{" "}
            <p className={styles.terms}>{t`Update the arcade to play this.`}</p>
          </div>
        </a>
      </li>
    );
  const title = titleForPupil(assignment);
  return (
    <li className={styles.card} style={variables({ tint: `var(--${cabinetNamed(game).colour})` })}>
      <a href={`#/class?play=${id}`}>
        {modeOf(assignment).isPaper ? <Nib /> : <GameArt game={game} />}
        <div>
          <h3 dir="auto">{title}</h3>
          <p className={styles.terms}>{summaryOf({ ...assignment, title })}</p>
          <p className={styles.foot}>
            <span className={styles.play} data-done={isDone(assignment) || undefined}>
              <Icon name={isDone(assignment) ? "check" : "play"} />{" "}
              {isDone(assignment)
                ? t({ message: `Play Again`, comment: "Button. Keep it short." })
                : t({ message: `Play`, comment: "A button", context: "verb" })}
            </span>
            {stateOf(assignment)}
          </p>
        </div>
      </a>
      {leaders.length > 0 && (
        <ol className={styles.leaders} aria-label={t`Leaderboard of ${title}`}>
          {leaders.map(({ name, score, isMe }, place) => (
            <li key={place} aria-current={isMe}>
              <bdi>{name}</bdi> <b>{score}</b>
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}
