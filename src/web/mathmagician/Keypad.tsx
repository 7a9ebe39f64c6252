import { memo, type ReactNode } from "react";
import type { Action, Dispatch } from "../loop/session.ts";
import { Icon } from "../ui/Icon.tsx";
import { onPress } from "../ui/press.ts";
import { edit, submit, type MagicianSeat } from "./actions.ts";
import styles from "./Keypad.module.css";

const erase = edit((typed) => typed.slice(0, -1));

/** The game's own keys, so that the system's keyboard never covers the field. */
export const Keypad = memo(function Keypad({
  dispatch,
}: {
  readonly dispatch: Dispatch<MagicianSeat>;
}): ReactNode {
  const does = (action: Action<MagicianSeat>): object => onPress(() => dispatch(action));
  const digitKey = (digit: string): ReactNode => (
    <button key={digit} {...does(edit((typed) => typed + digit))}>
      {digit}
    </button>
  );
  return (
    <div className={styles.keypad} role="group" aria-label="Keypad">
      {Array.from("123456789", digitKey)}
      <button className={styles.delete} aria-label="Delete" {...does(erase)}>
        <Icon name="erase" />
      </button>
      {digitKey("0")}
      <button className={styles.submit} aria-label="Submit" {...does(submit)}>
        <Icon name="check" />
      </button>
    </div>
  );
});
