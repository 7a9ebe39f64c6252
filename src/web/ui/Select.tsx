import type { ComponentProps, ReactNode } from "react";
import styles from "./Form.module.css";

interface Props extends ComponentProps<"select"> {
  readonly label: ReactNode;
  readonly choices: readonly { readonly id: string; readonly name: string }[];
}

export function Select({ label, choices, ...rest }: Props): ReactNode {
  return (
    <label className={styles.field}>
      {label}
      <select {...rest}>
        {choices.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
