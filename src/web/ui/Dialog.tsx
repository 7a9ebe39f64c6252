import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import styles from "./Dialog.module.css";
import { ignoreRepeatedClicks } from "./repeated-clicks.ts";

interface Props {
  readonly title: string;
  readonly isWide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A browser gives the focus to the first of a group, where Space would change the choice. */
function focusChosenRadio(dialog: HTMLDialogElement | null): void {
  const group = dialog?.querySelector("[type=radio]:focus")?.closest("fieldset");
  group?.querySelector<HTMLElement>(":checked")?.focus();
}

/** Open for as long as it is rendered. */
export function Dialog({ title, isWide, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    focusChosenRadio(element);
    ignoreRepeatedClicks();
    return () => {
      // Closing gives the focus back; merely removing it would not.
      element?.close();
      ignoreRepeatedClicks();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      data-wide={isWide}
      aria-labelledby={heading}
      // React passes it on to a dialog around this one, which should stay open.
      onCancel={({ target }) => target === dialog.current && onClose()}
    >
      <h2 id={heading}>{title}</h2>
      {children}
    </dialog>
  );
}
