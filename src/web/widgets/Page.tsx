import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { MuteButton } from "../play/frame/SoundControls.tsx";
import { Button, LinkButton } from "../ui/Button.tsx";
import { takeFocus } from "../ui/take-focus.ts";
import styles from "./Page.module.css";
import { keepFocusIn } from "./keep-focus.ts";

export interface PageProps {
  readonly title: string;
  readonly children: ReactNode;
  readonly tool?: ReactNode;
  /** A `nav`. It stands beside the page, which then uses the whole width of a laptop. */
  readonly menu?: ReactNode;
  /** The page above this one, if that is not home. */
  readonly back?: { readonly label: string } & ({ readonly href: string } | { readonly onClick: () => void });
}

/** The frame of every page that is neither home nor a game. */
export function Page({ title, tool, menu, back, children }: PageProps): ReactNode {
  return (
    <div ref={keepFocusIn} className={menu ? styles.withMenu : styles.page}>
      <title>{t`${title} · Nibble Arcade`}</title>
      {menu}
      <header className={styles.bar}>
        {back && "onClick" in back ? (
          <Button look="icon" icon="back" onClick={back.onClick}>
            {back.label}
          </Button>
        ) : (
          <LinkButton look="icon" icon={back ? "back" : "home"} href={back?.href ?? "#/"}>
            {back?.label ?? t({ message: `Home`, comment: "The home page" })}
          </LinkButton>
        )}
        <h1 ref={takeFocus} tabIndex={-1}>
          {title}
        </h1>
        {tool}
        <MuteButton />
      </header>
      <main className={styles.content}>{children}</main>
    </div>
  );
}
