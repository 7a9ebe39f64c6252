import { useState, type ReactNode } from "react";
import { variantOf } from "../../../core/board.ts";
import { modeNamed, type Game } from "../../../core/game.ts";
import type { GameTypes } from "../../../core/rules.ts";
import { readSetup, type Setup } from "../../../core/setup.ts";
import type { CardOfMode } from "../../games/cards.ts";
import { SPEED_FIELD } from "../../play/mode-card.ts";
import { modeLink } from "../../play/mode-link.ts";
import { player$ } from "../../storage/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { HandOut } from "../../ui/HandOut.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Note, Row } from "../../ui/Layout.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { showVariant } from "../../play/option-words.ts";
import { OptionField } from "../../widgets/OptionField.tsx";
import { useBest } from "../../widgets/useBest.ts";
import { useChosenOptions } from "../../widgets/useChosenOptions.ts";
import styles from "./Modes.module.css";

interface Props {
  readonly game: Game<GameTypes>;
  readonly card: CardOfMode;
  readonly backdrop: ReactNode;
}

function Best({
  game,
  setup,
}: {
  readonly game: Game<GameTypes>;
  readonly setup: Setup<GameTypes>;
}): ReactNode {
  const best = useBest(game, setup.mode, setup.settings);
  return (
    <span className={styles.best}>
      <Icon name="star" /> Best {best ?? "–"}
    </span>
  );
}

/** One tap plays the mode. Its options are folded away, and change where that tap leads. */
export function ModeTile({ game, card, backdrop }: Props): ReactNode {
  const { mode, title, audience, pitch, art, links, Levels } = card;
  const fields = [...(card.fields ?? []), SPEED_FIELD];
  const player = useLatest(player$);
  const usual = fields.flatMap(({ name, usual: of }) => {
    const value = of?.(player);
    return value === undefined ? [] : [[name, value] as const];
  });
  const [suggested, setSuggested] = useState<Record<string, string>>({});
  const unchanged = { ...Object.fromEntries(usual), ...suggested };
  const { changed, choose, reset } = useChosenOptions(`${game.name} ${mode}`, unchanged);
  const chosen = { ...unchanged, ...changed };
  const [isHandingOut, setHandingOut] = useState(false);

  const setup = readSetup(
    game,
    Object.entries({ mode, ...chosen }).filter(([, value]) => value !== ""),
  );
  // A mistake goes into the link too, so that it is explained rather than dropped.
  const options = setup.ok ? variantOf(game, setup.value) : new URLSearchParams(chosen).toString();
  // Going back to the mode's default must be said, or the player's own would hold.
  const undone = usual
    .filter(([name]) => !new URLSearchParams(options).has(name))
    .map(([name]) => `${name}=${chosen[name] ?? ""}`);
  const hash = modeLink({ game: game.name, mode }, options, ...undone);
  // Options last between visits, so the card says which are on. The level is on its button.
  const said = [...options.split("&"), ...undone].filter((option) => {
    const [name = ""] = option.split("=");
    return name in changed && name !== "level";
  });
  const hasMuchToUndo = fields.some(({ kind }) => kind !== "one");
  const [wasWrongAtFirst] = useState(!setup.ok);

  return (
    <li className={styles.card} data-wide={Levels ? "" : undefined}>
      <a className={styles.face} href={(options ? undefined : card.front) ?? hash}>
        <svg viewBox="0 0 220 110" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
          {backdrop}
          {art}
        </svg>
        <div className={styles.words}>
          <h2>{title}</h2>
          <p className={styles.audience}>{audience}</p>
          <p>{pitch}</p>
          {setup.ok && said.length > 0 && (
            <p className={styles.chosen}>
              <Icon name="settings" /> {showVariant(said.join("&"))}
            </p>
          )}
          <p className={styles.foot}>
            <span className={styles.play}>
              <Icon name="play" /> Play{chosen.level && ` level ${chosen.level}`}
            </span>
            {setup.ok && !Levels && !card.front && <Best game={game} setup={setup.value} />}
          </p>
        </div>
      </a>
      {Levels && <Levels onChoose={setSuggested} />}
      <details className={styles.options} open={wasWrongAtFirst}>
        <summary>
          {card.fold ?? "Options and link"}
          <span className="spoken-only"> for {title}</span>
        </summary>
        <div>
          {fields.map((field) => (
            <OptionField
              key={field.name}
              mode={modeNamed(game, mode)}
              field={field}
              value={chosen[field.name]}
              onChange={(value) => choose(field.name, value)}
            />
          ))}
          {!setup.ok && (
            <Note alert>Each range goes from its smaller number to its larger, and factors start at 1.</Note>
          )}
          <Row>
            <Button icon="copy" disabled={!setup.ok} onClick={() => setHandingOut(true)}>
              Hand out
            </Button>
            {links?.(options.replace(/&?slow=.*/, ""))}
            {hasMuchToUndo && (
              <Button icon="restart" onClick={reset}>
                Reset
              </Button>
            )}
          </Row>
        </div>
      </details>
      {isHandingOut && (
        <HandOut title={`${game.title}: ${title}`} hash={hash} onClose={() => setHandingOut(false)} />
      )}
    </li>
  );
}
