import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";

import { LONGEST_TITLE } from "../../../api/requests.ts";
import { gameNamed, modeOf, type ModeName } from "../../../games/list.ts";
import { cardsOf } from "../../games/cards.ts";
import { dayOf, isoDay } from "../../storage/calendar.ts";
import { Input } from "../../ui/Form.tsx";
import { aimOf } from "../assignment-words.ts";
import styles from "./Teacher.module.css";
import type { TypedDetails } from "./typed-details.ts";

interface Props extends ModeName {
  /** The one that it gets if none is typed. */
  readonly usualTitle: string;
  readonly highest: number | undefined;
  readonly details: TypedDetails;
  /** Work that has been set may be overdue already. */
  readonly mayBeOverdue?: boolean;
  /** False where a score would say nothing of how the game went. */
  readonly asksGoal: boolean;
  readonly onChange: (changes: Partial<TypedDetails>) => void;
}

/** Its title, its due day and the score to reach. */
export function AssignmentFields({
  game,
  mode,
  usualTitle,
  highest,
  details,
  mayBeOverdue,
  asksGoal,
  onChange,
}: Props): ReactNode {
  const points = modeOf({ game, mode }).pointsForAnswer;
  const { scoreNote } = cardsOf(gameNamed(game)).find((card) => card.mode === mode) ?? {};
  const aim = aimOf({ game, mode });
  return (
    <>
      <div className={styles.fields}>
        <Input
          label={t({ message: `Title`, comment: "Of a list or a piece of work" })}
          name="title"
          required={false}
          placeholder={usualTitle}
          value={details.title}
          onChange={({ target }) => onChange({ title: target.value })}
          maxLength={LONGEST_TITLE}
        />
        <Input
          label={t({ message: `Due (optional)`, comment: "The day by which work must be done" })}
          name="due"
          type="date"
          required={false}
          min={mayBeOverdue ? undefined : isoDay(dayOf(new Date()))}
          max="9999-12-30"
          value={details.due}
          onChange={({ target }) => onChange({ due: target.value })}
        />
        {asksGoal && (
          <Input
            label={t`Score to reach (optional)`}
            name="goal"
            required={false}
            maxLength={8}
            placeholder={highest === undefined ? undefined : t`Up to ${highest}, or 80%`}
            value={details.goal}
            onChange={({ target }) => onChange({ goal: target.value })}
          />
        )}
      </div>
      {asksGoal && (
        <p className={styles.soft}>
          {highest !== undefined && t`The highest score is ${highest}.`} {scoreNote && `${scoreNote} `}
          {points === 1
            ? t`Each right answer or step scores 1.`
            : t`Each right answer scores ${points}.`}{" "}
          {t`With no score to reach, pupils are told “${aim}”.`}
        </p>
      )}
    </>
  );
}
