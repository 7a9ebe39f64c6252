import { useId, type ReactNode } from "react";
import styles from "./Chips.module.css";

interface Props {
  readonly label: string;
  readonly values: readonly string[];
  readonly titles?: Readonly<Record<string, string>> | undefined;
  readonly chosen: readonly string[];
  readonly several: boolean;
  readonly onChange: (chosen: readonly string[]) => void;
}

/** Radio buttons or checkboxes, large enough for a thumb. */
export function Chips({ label, values, titles, chosen, several, onChange }: Props): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.chips}>
      <legend>{label}</legend>
      {values.map((value) => (
        <label key={value}>
          <input
            type={several ? "checkbox" : "radio"}
            name={name}
            checked={chosen.includes(value)}
            onChange={() =>
              onChange(several ? values.filter((one) => chosen.includes(one) !== (one === value)) : [value])
            }
          />
          {titles?.[value] ?? value}
        </label>
      ))}
    </fieldset>
  );
}
