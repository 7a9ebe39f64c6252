import type { ReactNode } from "react";
import { CABINETS, type Cabinet } from "../cabinets.ts";
import { bests$ } from "../storage/bests.ts";
import { LinkButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Nib } from "../ui/Nib.tsx";
import { MuteButton } from "../ui/Sound.tsx";
import { useLatest } from "../ui/useLatest.ts";
import { variables } from "../ui/variables.ts";
import { CabinetArt } from "./CabinetArt.tsx";
import styles from "./Home.module.css";

function CabinetLink({
  cabinet,
  best,
}: {
  readonly cabinet: Cabinet;
  readonly best: number | undefined;
}): ReactNode {
  const { name, title, trains, pitch, colour } = cabinet;
  return (
    <a className={styles.cabinet} href={`#/${name}`} style={variables({ tint: `var(--${colour})` })}>
      <CabinetArt cabinet={cabinet} className={styles.art} />
      <div className={styles.caption}>
        <h2>{title}</h2>
        <p className={styles.pitch}>
          <b>{trains}</b> {pitch}
        </p>
        <p className={styles.foot}>
          <span className={styles.play}>
            <Icon name="play" /> Play
          </span>
          <span className={styles.best}>
            <Icon name="star" /> {best === undefined ? "Best –" : `Best ${best}`}
          </span>
        </p>
      </div>
    </a>
  );
}

export function Home(): ReactNode {
  const bests = useLatest(bests$);
  return (
    <div className={styles.home}>
      <title>Nibble Arcade</title>
      <header className={styles.header}>
        <Nib className={styles.logo} />
        <div className={styles.name}>
          <h1>
            Nibble <span>Arcade</span>
          </h1>
          <p>Small games. Sharp minds.</p>
        </div>
        <nav className={styles.tools} aria-label="Arcade">
          <LinkButton look="icon" icon="settings" href="#/settings">
            Settings
          </LinkButton>
          <MuteButton />
        </nav>
      </header>
      <main className={styles.hall}>
        {CABINETS.map((cabinet) => (
          <CabinetLink key={cabinet.name} cabinet={cabinet} best={bests[`${cabinet.name} classic`]?.score} />
        ))}
      </main>
      <footer className={styles.footer}>No account, no adverts. Scores stay on this device.</footer>
    </div>
  );
}
