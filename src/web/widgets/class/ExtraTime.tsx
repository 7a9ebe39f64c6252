import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Pupil } from "../../../api/replies.ts";
import { Select } from "../../ui/Select.tsx";
import styles from "./Teacher.module.css";
import { timeChoices } from "./time-choices.ts";
import { isolated } from "../../ui/language/intl.ts";

/** How many times longer each pupil has, by their ids. */
export type ExtraTimes = Readonly<Record<string, number>>;

interface Props {
  readonly pupils: readonly Pupil[];
  readonly times: ExtraTimes;
  readonly onChange: (pupil: string, times: number) => void;
}

export function ExtraTime({ pupils, times, onChange }: Props): ReactNode {
  const names = pupils
    .filter(({ id }) => (times[id] ?? 1) > 1)
    .map(({ name }) => isolated(name))
    .join(", ");
  return (
    <details className={styles.fold}>
      <summary>{names ? t`Extra time: ${names}` : t`Extra time: nobody`}</summary>
      <p className={styles.soft}>{t`A pupil keeps it in all their work, until you change it.`}</p>
      <div className={styles.times}>
        {pupils.map(({ id, name, number }) => (
          <Select
            key={id}
            label={
              <span>
                {number} <bdi>{name}</bdi>
              </span>
            }
            choices={timeChoices(times[id] ?? 1)}
            value={times[id] ?? 1}
            onChange={({ target }) => onChange(id, Number(target.value))}
          />
        ))}
      </div>
    </details>
  );
}
