import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import styles from "./Dialog.module.css";

interface Props {
  readonly title: string;
  readonly isWide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function ignoreIfRepeated(click: MouseEvent): void {
  if (click.detail < 2) { window.removeEventListener("click", ignoreIfRepeated, true); return; }
  click.preventDefault();
  click.stopPropagation();
}

/** The rest of a double click was meant for what stood there before the dialog came or went. */
function ignoreSecondClick(): void {
  window.addEventListener("click", ignoreIfRepeated, true);
}

/** Open for as long as it is rendered. */
export function Dialog({ title, isWide, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    ignoreSecondClick();
    return () => {
      // Closing gives the focus back; merely removing it would not.
      element?.close();
      ignoreSecondClick();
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
