import { t } from "@lingui/core/macro";
import { createRoot } from "react-dom/client";
import { LinkButton } from "../../ui/Button.tsx";
import styles from "./ReadingGames.module.css";
import { ReadingGames } from "./ReadingGames.tsx";

/** Stands above whichever page is showing, until the function that it returns is called. */
export function showBanner(): () => void {
  const holder = Object.assign(document.createElement("aside"), { className: styles.banner });
  document.getElementById("arcade")?.prepend(holder);
  const root = createRoot(holder);
  root.render(
    <>
      <LinkButton look="icon" icon="home" href="#/">
        {t({ message: `Home`, comment: "The home page" })}
      </LinkButton>
      <ReadingGames />
    </>,
  );
  return () => {
    root.unmount();
    holder.remove();
  };
}
