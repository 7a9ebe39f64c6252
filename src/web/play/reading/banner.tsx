import { t } from "@lingui/core/macro";
import { createRoot } from "react-dom/client";
import { LinkButton } from "../../ui/Button.tsx";
import styles from "./ReadingGames.module.css";
import { ReadingGames } from "./ReadingGames.tsx";

/** Lies over whichever page is showing, until the function that it returns is called. */
export function showBanner(): () => void {
  const holder = document.body.appendChild(document.createElement("aside"));
  const root = createRoot(holder);
  root.render(
    <div className={styles.banner}>
      <LinkButton look="icon" icon="home" href="#/">
        {t({ message: `Home`, comment: "The home page" })}
      </LinkButton>
      <ReadingGames />
    </div>,
  );
  return () => {
    root.unmount();
    holder.remove();
  };
}
