import type { ReactNode } from "react";
import type { Named, Pupil } from "../../../api/replies.ts";
import { SLOW } from "../../../core/slow.ts";
import { Select } from "../../ui/Select.tsx";
import styles from "./Teacher.module.css";

/** How many times longer each pupil has, by their ids. */
export type ExtraTimes = Readonly<Record<string, number>>;

/** The usual ones, and the present one, which a program may have set to any other. */
export function timeChoices(present: number): readonly Named[] {
  const all = [...new Set([...(SLOW.choices ?? []).map(Number), present])].sort((a, b) => a - b);
  return all.map((times) => ({ id: String(times), name: times === 1 ? "Usual time" : `${times}× the time` }));
}

interface Props {
  readonly pupils: readonly Pupil[];
  readonly times: ExtraTimes;
  readonly onChange: (pupil: string, times: number) => void;
}

export function ExtraTime({ pupils, times, onChange }: Props): ReactNode {
  const names = pupils.filter(({ id }) => (times[id] ?? 1) > 1).map(({ name }) => name);
  return (
    <details className={styles.fold}>
      <summary>{names.length > 0 ? `Extra time: ${names.join(", ")}` : "Extra time: nobody"}</summary>
      <p className={styles.soft}>A pupil keeps it in all their work, until you change it.</p>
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
