import { t } from "@lingui/core/macro";
import { use, type ReactNode } from "react";
import { takeFocus } from "../../ui/take-focus.ts";
import { Button } from "../../ui/Button.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { GamePageContext } from "./page-context.ts";
import { VolumeSliders } from "./SoundControls.tsx";
import styles from "./Overlay.module.css";
import { withElements } from "../../ui/language/with-elements.tsx";

interface OverlayProps {
  /** `light` leaves the stage in view, for before a run. */
  readonly shade: "light" | "dark";
  readonly children: ReactNode;
}

/** As it goes, it hands the focus to the stage, or a screen reader would start again from the top of the page. */
function returnFocus(overlay: HTMLElement | null): () => void {
  return () => {
    if (overlay?.contains(document.activeElement)) overlay.parentElement?.focus();
  };
}

/** Covers the whole stage, and leaves the bar in reach. */
export function Overlay({ shade, children }: OverlayProps): ReactNode {
  return (
    <div ref={returnFocus} className={styles.overlay} data-overlay={shade}>
      {children}
    </div>
  );
}

interface CardProps {
  readonly title: string;
  readonly nib: ReactNode;
  readonly takesFocus?: boolean;
  readonly children: ReactNode;
}

export function Card({ title, nib, takesFocus, children }: CardProps): ReactNode {
  return (
    <section
      className={styles.card}
      ref={takesFocus ? takeFocus : undefined}
      tabIndex={-1}
      aria-label={title}
    >
      <div className={styles.nib}>{nib}</div>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A line of small print that tells which keys do what. */
export function KeyHint({ children }: { readonly children: ReactNode }): ReactNode {
  return <p className={[styles.hint, "keyboard-only"].join(" ")}>{children}</p>;
}

export function OrPress({ name }: { readonly name: string }): ReactNode {
  const words = (key: string): string =>
    t({
      message: `or press ${key}`,
      comment: "Under a button. Names the key on the keyboard that does the same.",
    });
  return <KeyHint>{withElements(words, <kbd>{name}</kbd>)}</KeyHint>;
}

interface PauseProps {
  readonly game: string;
  readonly wizard?: boolean;
  readonly resumeKey: string;
  readonly onResume: () => void;
  /** A reminder of the rules, in place of the volume. */
  readonly children?: ReactNode;
}

export function PauseCard({ game, wizard = false, resumeKey, onResume, children }: PauseProps): ReactNode {
  // Set work is played at the speed that the teacher chose.
  const { isAssignment, isUntimed } = use(GamePageContext);
  return (
    <Card
      title={t({ message: `Paused`, comment: "Heading, while a game is paused" })}
      takesFocus
      nib={<Nib mood="asleep" wizard={wizard} />}
    >
      <Button look="primary" icon="play" onClick={onResume}>
        {t({ message: `Resume`, comment: "Button: go on with a paused game" })}
      </Button>
      <OrPress name={resumeKey} />
      {children ?? <VolumeSliders music={wizard} />}
      {!isUntimed && !isAssignment && (
        <a className={styles.slower} href={`#/${game}/modes`}>
          {t({
            message: `Too fast? Stop, and slow it down`,
            comment: "Link that leaves the game, for the page where its speed is set",
          })}
        </a>
      )}
    </Card>
  );
}
