import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import { modeNamed, type Game } from "../../../core/game.ts";
import type { GameTypes } from "../../../core/rules.ts";
import type { CardOfMode } from "../../games/cards.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { HandOut } from "../../ui/HandOut.tsx";
import { Note, Row } from "../../ui/Layout.tsx";
import { OptionField } from "../../widgets/OptionField.tsx";
import styles from "./ModeOptions.module.css";
import type { ModeChoice } from "./useModeChoice.ts";

interface Props {
  readonly game: Game<GameTypes>;
  readonly card: CardOfMode;
  readonly choice: ModeChoice;
  readonly onClose: () => void;
}

/** All of a mode that its tile has no room for: who it is for, its levels, its options and its links. */
export function ModeOptions({ game, card, choice, onClose }: Props): ReactNode {
  const { mode, title, audience, pitch, links, Levels } = card;
  const { fields, chosen, setup, options, hash, choose, reset } = choice;
  const [isSharing, setSharing] = useState(false);
  const hasMuchToUndo = fields.some(({ kind }) => kind !== "one");
  return (
    <>
      <Dialog title={title} isWide onClose={onClose}>
        <p className={styles.about}>
          <b>{audience}</b> {pitch}
        </p>
        {Levels && <Levels />}
        {fields.map((field) => (
          <OptionField
            key={field.name}
            mode={modeNamed(game, mode)}
            field={field}
            value={chosen[field.name]}
            onChange={(value) => choose(field.name, value)}
          />
        ))}
        <Row>
          <Button icon="copy" disabled={!setup} onClick={() => setSharing(true)}>
            {t({ message: `Share`, comment: "Button" })}
          </Button>
          {links?.(options.replace(/&?slow=.*/, ""))}
          {hasMuchToUndo && (
            <Button icon="restart" onClick={reset}>
              {t({ message: `Reset`, comment: "Puts the options back" })}
            </Button>
          )}
        </Row>
        <div className={styles.foot}>
          {!setup && (
            <Note alert>{t`Put the smaller number first in each pair. Numbers to multiply start at 1.`}</Note>
          )}
          <LinkButton look="primary" icon="play" href={hash}>
            {t({ message: `Play`, context: "verb" })}
          </LinkButton>
          <Button icon="close" onClick={onClose}>
            {t`Close`}
          </Button>
        </div>
      </Dialog>
      {isSharing && (
        <HandOut title={`${game.title}: ${title}`} hash={hash} onClose={() => setSharing(false)} />
      )}
    </>
  );
}
