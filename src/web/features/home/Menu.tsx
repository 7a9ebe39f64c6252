import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { LinkButton } from "../../ui/Button.tsx";
import styles from "./Menu.module.css";

export function Menu(): ReactNode {
  return (
    <nav
      className={styles.menu}
      aria-label={t({ message: `Arcade`, comment: "Spoken name of the home page’s menu" })}
    >
      <div className={styles.places}>
        <LinkButton icon="map" href="#/path/numbers">
          {t({ message: `Learn`, comment: "A button on the home page. Room is tight." })}
        </LinkButton>
        <LinkButton icon="calendar" href="#/daily">
          {t({ message: `Daily`, comment: "The challenge of the day. Room is tight." })}
        </LinkButton>
        <LinkButton icon="rise" href="#/progress">
          {t({ message: `Progress`, comment: "A page. Room is tight." })}
        </LinkButton>
        <LinkButton icon="chart" href="#/scores">
          {t({ message: `Scores`, comment: "A page. Room is tight." })}
        </LinkButton>
        <LinkButton icon="list" href="#/lists">
          {t({ message: `Lists`, comment: "Lists of questions. Room is tight." })}
        </LinkButton>
        <LinkButton icon="settings" href="#/settings">
          {t({ message: `Settings`, comment: "A page. Room is tight." })}
        </LinkButton>
      </div>
      <a className={styles.forTeachers} href="#/collect">{t`For teachers`}</a>
    </nav>
  );
}
