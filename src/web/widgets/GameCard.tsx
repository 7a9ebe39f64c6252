import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Cabinet } from "../play/cabinet.ts";
import { LinkButton } from "../ui/Button.tsx";
import { variables } from "../ui/variables.ts";
import { GameArt } from "./GameArt.tsx";
import styles from "./GameCard.module.css";

export function GameCards({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.cards}>{children}</div>;
}

export function GameCard({
  cabinet,
  children,
}: {
  readonly cabinet: Cabinet;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <section
      className={styles.card}
      style={variables({ tint: `var(--${cabinet.colour})` })}
      aria-label={cabinet.title}
    >
      <GameArt game={cabinet.name} />
      <div className={styles.body}>
        <h2>{cabinet.title}</h2>
        {children}
      </div>
    </section>
  );
}

interface FigureProps {
  readonly score: number;
  readonly label: string;
  readonly href: string;
}

/** A score that leads to its replay. */
export function Figure({ score, label, href }: FigureProps): ReactNode {
  return (
    <a className={styles.figure} href={href}>
      <b>{score}</b> <span>{label}</span>
    </a>
  );
}

interface PlayProps {
  readonly cabinet: Cabinet;
  readonly href: string;
  readonly isAgain?: boolean;
  /** It is the page's one next step. */
  readonly isNext?: boolean;
}

export function PlayButton({ cabinet, href, isAgain, isNext }: PlayProps): ReactNode {
  const words = isAgain
    ? t({ message: `Play Again`, comment: "Button. Keep it short." })
    : t({ message: `Play`, context: "verb" });
  return (
    <LinkButton
      look={isNext ? "primary" : "plain"}
      icon={isAgain ? "restart" : "play"}
      href={href}
      aria-label={`${words}: ${cabinet.title}`}
    >
      {words}
    </LinkButton>
  );
}
