import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import { guardianAddress, type Path, type World } from "../../../core/path.ts";
import { nameOfGuardian } from "../../play/fight/words.ts";
import { guardianOf } from "../../play/guardians/cast.ts";
import { GuardianArt } from "../../play/guardians/GuardianArt.tsx";
import { SCENES } from "../../play/scenes.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { translate } from "../../ui/language/words.ts";
import { Row } from "../../ui/Layout.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { variables } from "../../ui/variables.ts";
import styles from "./Building.module.css";

export interface Room {
  readonly path: Path;
  readonly world: World;
}

/** More would be too small to tap. */
const MOST_ON_A_PHONE = 4;

/** A castle with more rooms is wider too, so that it stays on one screen. */
function windowsAcross(rooms: number): { readonly narrow: number; readonly wide: number } {
  const narrow = Math.max(2, Math.min(MOST_ON_A_PHONE, Math.ceil(Math.sqrt(rooms))));
  return { narrow, wide: Math.max(narrow, Math.ceil(rooms / 3)) };
}

function Inside({ world, isStill }: { readonly world: string; readonly isStill: boolean }): ReactNode {
  return (
    <span className={styles.inside}>
      <img src={SCENES[world]} alt="" />
      <GuardianArt world={world} pose="friendly" isStill={isStill} className={styles.tenant} />
    </span>
  );
}

function Visit({
  room: { path, world },
  onClose,
}: {
  readonly room: Room;
  readonly onClose: () => void;
}): ReactNode {
  const guardian = nameOfGuardian(world.id);
  return (
    <Dialog title={guardianOf(world.id)?.room ?? translate(world.title)} onClose={onClose}>
      <div className={styles.visit}>
        <Inside world={world.id} isStill={false} />
      </div>
      <p>{t`${guardian} lives here.`}</p>
      <Row>
        <Button icon="close" onClick={onClose}>
          {t`Close`}
        </Button>
        <LinkButton icon="print" href={`#/certificate?world=${world.id}`}>
          {t`Certificate`}
        </LinkButton>
        <LinkButton icon="play" href={guardianAddress(path, world)}>
          {t({ message: `Play Again`, comment: "Button. Keep it short." })}
        </LinkButton>
      </Row>
    </Dialog>
  );
}

/** It grows upward from the gate, a room for each world that is won, oldest at the foot. */
export function Building({ rooms }: { readonly rooms: readonly Room[] }): ReactNode {
  const [visited, setVisited] = useState<Room>();

  return (
    <div className={styles.night}>
      <div className={styles.castle} style={variables(windowsAcross(rooms.length))}>
        <i className={styles.tower} />
        <div className={styles.keep}>
          <ul aria-label={t({ message: `Rooms`, comment: "Of a castle" })}>
            {rooms.map((room) => (
              <li key={room.world.id} data-reward={room.world.id}>
                <button
                  aria-label={guardianOf(room.world.id)?.room}
                  title={guardianOf(room.world.id)?.room}
                  onClick={() => setVisited(room)}
                >
                  <Inside world={room.world.id} isStill />
                </button>
              </li>
            ))}
          </ul>
          <div className={styles.gate}>
            <Nib mood="delighted" />
          </div>
        </div>
        <i className={styles.tower} />
      </div>
      {visited && <Visit room={visited} onClose={() => setVisited(undefined)} />}
    </div>
  );
}
