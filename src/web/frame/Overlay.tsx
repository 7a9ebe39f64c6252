import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { Nib } from "../ui/Nib.tsx";
import { VolumeSliders } from "../ui/Sound.tsx";
import styles from "./Overlay.module.css";

interface OverlayProps {
  /** `light` leaves the stage in view, for before a run. */
  readonly shade: "light" | "dark";
  readonly children: ReactNode;
}

/** Covers the whole stage, and leaves the bar in reach. */
export function Overlay({ shade, children }: OverlayProps): ReactNode {
  return (
    <div className={styles.overlay} data-overlay={shade}>
      {children}
    </div>
  );
}

interface CardProps {
  readonly title: string;
  readonly nib: ReactNode;
  readonly children: ReactNode;
}

export function Card({ title, nib, children }: CardProps): ReactNode {
  return (
    <section className={styles.card}>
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

interface PauseProps {
  readonly wizard?: boolean;
  readonly resumeKey: string;
  readonly onResume: () => void;
  /** A reminder of the rules, in place of the volume. */
  readonly children?: ReactNode;
}

export function PauseCard({ wizard = false, resumeKey, onResume, children }: PauseProps): ReactNode {
  return (
    <Card title="Paused" nib={<Nib mood="asleep" wizard={wizard} />}>
      <Button look="primary" icon="play" onClick={onResume}>
        Resume
      </Button>
      <KeyHint>
        or press <kbd>{resumeKey}</kbd>
      </KeyHint>
      {children ?? <VolumeSliders music={wizard} />}
      <a className={styles.slower} href="#/settings">
        Too fast? Change the speed
      </a>
    </Card>
  );
}
