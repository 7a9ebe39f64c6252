import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { DEFAULT_MODE } from "../../../core/game.ts";
import { gameNamed } from "../../../games/list.ts";
import { CABINETS } from "../../games/list.ts";
import type { Cabinet } from "../../play/cabinet.ts";
import { Icon } from "../../ui/Icon.tsx";
import { variables } from "../../ui/variables.ts";
import { useBest } from "../../widgets/useBest.ts";
import { CabinetArt } from "./CabinetArt.tsx";
import styles from "./Cabinets.module.css";

function CabinetLink({ cabinet }: { readonly cabinet: Cabinet }): ReactNode {
  const { name, title, colour, trains, pitch } = cabinet;
  const best = useBest(gameNamed(name), DEFAULT_MODE) ?? 0;

  return (
    <div className={styles.bay} style={variables({ tint: `var(--${colour})` })}>
      <a className={styles.cabinet} href={`#/${name}`}>
        <CabinetArt cabinet={cabinet} className={styles.art} />
        <div className={styles.caption}>
          <h2>{title}</h2>
          <p className={styles.pitch}>
            <b>{trains}</b> <span>{pitch}</span>
          </p>
          <p className={styles.foot}>
            <span className={styles.play}>
              <Icon name="play" /> {t({ message: `Play`, context: "verb" })}
            </span>
            {best !== 0 && (
              <span className={styles.best}>
                <Icon name="star" />{" "}
                {t({ message: `Best ${best}`, comment: "The player’s best score. Room is tight." })}
              </span>
            )}
          </p>
        </div>
      </a>
      <a className={styles.more} href={`#/${name}/modes`}>
        <Icon name="grid" />
        <span>{t`More modes`}</span>
      </a>
    </div>
  );
}

/** Compact cabinets leave room for a returning player's own panel. */
export function Cabinets({ isCompact }: { readonly isCompact: boolean }): ReactNode {
  return (
    <main className={styles.hall} data-compact={isCompact || undefined}>
      {CABINETS.map((cabinet) => (
        <CabinetLink key={cabinet.name} cabinet={cabinet} />
      ))}
    </main>
  );
}
