import { useEffect, useRef, type ReactNode } from "react";
import { LinkButton } from "./Button.tsx";
import styles from "./Page.module.css";
import { MuteButton } from "./Sound.tsx";

interface Props {
  readonly title: string;
  readonly children: ReactNode;
}

/** The frame of every page that is neither home nor a game. */
export function Page({ title, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className={styles.page}>
      <title>{`${title} · Nibble Arcade`}</title>
      <header className={styles.bar}>
        <LinkButton look="icon" icon="home" href="#/">
          Home
        </LinkButton>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <MuteButton />
      </header>
      <main className={styles.content}>{children}</main>
    </div>
  );
}

export function Section({ title, children }: Props): ReactNode {
  return (
    <section className={styles.section}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
