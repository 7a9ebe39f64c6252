import { plural, t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Game } from "../../../core/game.ts";
import type { GameTypes } from "../../../core/rules.ts";
import type { Setup } from "../../../core/setup.ts";
import { showVariant } from "../../play/option-words.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useBest } from "../../widgets/useBest.ts";
import type { ShownCard } from "./groups.ts";
import { ModeOptions } from "./ModeOptions.tsx";
import styles from "./ModeTile.module.css";
import { useModeChoice, type ModeChoice } from "./useModeChoice.ts";

interface Props {
  readonly game: Game<GameTypes>;
  readonly card: ShownCard;
  readonly backdrop: ReactNode;
}

function Feat({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p className={styles.feat}>
      <Icon name="star" /> {children}
    </p>
  );
}

/** Nothing, until there is a score to beat with these options. */
function Best({ game, setup }: Pick<Props, "game"> & { readonly setup: Setup<GameTypes> }): ReactNode {
  const best = useBest(game, setup.mode, setup.settings) ?? 0;
  return (
    best > 0 && (
      <Feat>{t({ message: `Best ${best}`, comment: "The player’s best score. Room is tight." })}</Feat>
    )
  );
}

/** Options last between visits, so the tile says which are on. */
function wordsOnChoice({ setup, chosen: { level = "1" }, ownOptions, stars }: ModeChoice): readonly string[] {
  if (!setup) return [t`Check the options.`];
  return [
    ...(level !== "1" || stars > 0 ? [t`Play level ${level}`] : []),
    ...(ownOptions ? [showVariant(ownOptions)] : []),
  ];
}

/** One tap plays the mode. Its options are behind a button, and change where that tap leads. */
export function ModeTile({ game, card, backdrop }: Props): ReactNode {
  const choice = useModeChoice(game, card);
  const [isOpen, setOpen] = useState(false);
  const { setup, options, hash, stars } = choice;
  const { label, icon } = card.optionsButton ?? { label: t`Options`, icon: "settings" };
  const lines = wordsOnChoice(choice);
  const hasBest = !card.standingOf && !card.front;
  if (card.isRetired && stars === 0) return null;

  return (
    <li>
      <div className={styles.tile}>
        <a className={styles.face} href={(options ? undefined : card.front) ?? hash}>
          <div className={styles.picture} aria-hidden="true">
            <svg viewBox="0 0 220 110" preserveAspectRatio="xMidYMid slice">
              {backdrop}
            </svg>
            <svg viewBox="0 0 220 110" preserveAspectRatio="xMidYMax">
              {card.art}
            </svg>
          </div>
          <div className={styles.words}>
            <h3>
              <Icon name="play" />
              {card.title}
            </h3>
            {lines.length === 0 && <p className={styles.blurb}>{card.blurb}</p>}
            {lines.map((line) => (
              <p key={line} className={styles.chosen}>
                {line}
              </p>
            ))}
            {stars > 0 && <Feat>{plural(stars, { one: `# star`, other: `# stars` })}</Feat>}
            {hasBest && setup && <Best game={game} setup={setup} />}
          </div>
        </a>
        <button
          type="button"
          className={styles.options}
          aria-label={`${label}: ${card.title}`}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <Icon name={icon} />
          {label}
        </button>
      </div>
      {isOpen && <ModeOptions game={game} card={card} choice={choice} onClose={() => setOpen(false)} />}
    </li>
  );
}
