import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { RoomView } from "../../../../api/live/replies.ts";
import { nameOfGuardian } from "../../../play/fight/words.ts";
import { GuardianArt, type Pose } from "../../../play/guardians/GuardianArt.tsx";
import { variables } from "../../../ui/variables.ts";
import { Crowd } from "./Crowd.tsx";
import styles from "./Styles.module.css";

/** The guardian reels so many times on its way down. */
const BLOWS = 20;

function poseAt(blow: number, phase: RoomView["phase"]): Pose {
  if (blow === BLOWS) return "beaten";
  if (phase === "ended") return "gloating";
  return blow === 0 ? "entering" : "hurt";
}

export function Together({
  view: { world, damage: latest, players, phase },
}: {
  readonly view: RoomView;
}): ReactNode {
  // Each late arrival makes the guardian a little stronger, which must not look like their fault.
  const [damage, setDamage] = useState(latest);
  if (latest > damage) setDamage(latest);
  const blow = Math.floor(damage * BLOWS);
  const left = Math.ceil(100 * (1 - damage));
  return (
    <div className={styles.together}>
      <div
        className={styles.strength}
        role="meter"
        aria-label={nameOfGuardian(world)}
        aria-valuenow={left}
        style={variables({ left: 1 - damage })}
      >
        <span>
          {damage >= 1 && phase === "playing" ? t`You did it! Keep going to the end!` : nameOfGuardian(world)}
        </span>
      </div>
      <div className={styles.ring}>
        <GuardianArt turn={blow} world={world} pose={poseAt(blow, phase)} className={styles.guardian} />
      </div>
      <Crowd players={players} mood={damage >= 1 ? "delighted" : "focused"} label={t`The class`} />
    </div>
  );
}
