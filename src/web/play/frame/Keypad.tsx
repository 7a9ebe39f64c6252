import { memo, type ReactNode } from "react";
import type { Action, Dispatch, UiTypes } from "../loop/session.ts";
import { Icon } from "../../ui/Icon.tsx";
import { onPress } from "../../ui/press.ts";
import type { TypingActions } from "./typing.ts";
import styles from "./Keypad.module.css";

const NAMES: Readonly<Record<string, string>> = {
  "⌫": "Delete",
  "✓": "Submit",
  "−": "Minus",
  ".": "Point",
  "/": "Slash",
  ":": "Colon",
  "␣": "Space",
  "㏂": "am",
  "㏘": "pm",
};
const FACES: Readonly<Record<string, ReactNode>> = {
  "⌫": <Icon name="erase" />,
  "✓": <Icon name="check" />,
  "␣": <small>space</small>,
  "㏂": "am",
  "㏘": "pm",
};
const TEXTS: Readonly<Record<string, string>> = { "␣": " ", "㏂": " am", "㏘": " pm" };

/** What is in the box after a key other than Submit. */
export function afterKey(typed: string, key: string): string {
  return key === "⌫" ? typed.replace(/.$/u, "") : typed + (TEXTS[key] ?? key);
}

interface Props<G extends UiTypes> {
  /** A character for each key, with ⌫ for Delete, ✓ for Submit and ␣ for Space. */
  readonly keys: string;
  /** Lays the keys out. It finds those with a name by `data-key`. */
  readonly className: string | undefined;
  readonly typing: TypingActions<G>;
  readonly dispatch: Dispatch<G>;
}

function Keys<G extends UiTypes>({
  keys,
  className,
  typing: { edit, submit },
  dispatch,
}: Props<G>): ReactNode {
  const actionOf = (key: string): Action<G> => (key === "✓" ? submit : edit((typed) => afterKey(typed, key)));
  return (
    <div className={[styles.keypad, className].join(" ")} role="group" aria-label="Keypad">
      {Array.from(keys, (key) => (
        <button
          key={key}
          aria-label={NAMES[key]}
          data-key={NAMES[key]}
          {...onPress(() => dispatch(actionOf(key)))}
        >
          {FACES[key] ?? key}
        </button>
      ))}
    </div>
  );
}

/** The game's own keys, so that the system's keyboard never covers the field. */
export const Keypad = memo(Keys) as typeof Keys;
