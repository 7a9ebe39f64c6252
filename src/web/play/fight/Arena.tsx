import type { ReactNode } from "react";
import type { Fight, FightStyle } from "../../../core/fight.ts";
import { upTo } from "../../../core/nth.ts";
import { variables } from "../../ui/variables.ts";
import { Burst } from "../frame/Burst.tsx";
import { GuardianArt, type Pose } from "../guardians/GuardianArt.tsx";
import styles from "./Fight.module.css";
import { howToFight, stagesInWords } from "./words.ts";

const STAGE_SHAPES: Readonly<Record<FightStyle, string>> = {
  shields: "M12 2l9 3v7c0 5-4 8.5-9 10-5-1.5-9-5-9-10V5z",
  volley: "M12 2c1 5 8 7 8 13a8 7 0 0 1-16 0c0-3 2-4 3-7 1 1 2 2 2 3 2-2 3-5 3-9",
  split: "M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3",
};

/** What stands between the player and the win. */
export function Stages({
  style,
  cleared,
  count,
  label,
}: {
  readonly style: FightStyle;
  readonly cleared: number;
  readonly count: number;
  readonly label: string;
}): ReactNode {
  return (
    <p className={styles.stages} role="img" aria-label={label} data-style={style}>
      {upTo(count).map((stage) => (
        <svg key={stage} viewBox="0 0 24 24" data-cleared={stage < cleared || undefined}>
          <path d={STAGE_SHAPES[style]} />
        </svg>
      ))}
    </p>
  );
}

/** The shield with its cracks, or the volley's fireballs. */
function Weapon({ fight: { style, done, stages } }: { readonly fight: Fight<unknown> }): ReactNode {
  const left = stages[0]?.length ?? 0;
  if (style === "split" || left === 0) return null;
  return (
    <svg className={styles.weapon} viewBox="-110 -110 220 220" aria-hidden="true" data-style={style}>
      {style === "shields" && (
        <>
          <circle r="104" />
          {done > 0 && <path d="M-74-73-48-52l-8 18 26 12M-48-52l16-4" />}
          {done > 1 && <path d="M98 34 64 26 54 46 26 40M64 26 52 4M-40 96l12-28 18-4" />}
        </>
      )}
      {style === "volley" &&
        upTo(left).map((ball) => (
          <g
            key={ball}
            transform={`translate(${ball % 2 ? 112 : -112} ${ball < 2 ? -40 : 30}) scale(2.2) translate(-12 -12)`}
          >
            <path d={STAGE_SHAPES.volley} />
            <circle cx="12" cy="16" r="3.5" />
          </g>
        ))}
    </svg>
  );
}

interface Props<Question> {
  readonly world: string;
  readonly fight: Fight<Question>;
  /** Whether the latest answer was right. Undefined before the first. */
  readonly wasRight: boolean | undefined;
  /** Draws the box that the present question is a part of. */
  readonly showWhole: (question: Question) => ReactNode;
  /** The question. */
  readonly children: ReactNode;
}

function poseAfter(wasRight: boolean | undefined): Pose {
  if (wasRight === undefined) return "entering";
  return wasRight ? "hurt" : "gloating";
}

export function Arena<Question>({ world, fight, wasRight, showWhole, children }: Props<Question>): ReactNode {
  const { style, cleared, stages, hits, misses, done } = fight;
  const turn = hits + misses.length;
  const [stage = []] = stages;
  const whole = style === "split" && stage.length > 1 ? stage.at(-1) : undefined;
  return (
    <div className={styles.arena} data-world={world}>
      <Stages style={style} cleared={cleared} count={cleared + stages.length} label={stagesInWords(fight)} />
      {turn === 0 && <p className={styles.rule}>{howToFight(style)}</p>}
      <div className={styles.ring}>
        <div className={styles.guardian}>
          <GuardianArt turn={turn} world={world} pose={poseAfter(wasRight)} />
          <Weapon fight={fight} />
          {wasRight && (
            <div key={`hit ${turn}`} style={variables({ reach: done === 0 ? 2 : 1 })}>
              <Burst pieces={"*".repeat(done === 0 ? 16 : 7)} className={styles.hit} />
            </div>
          )}
        </div>
      </div>
      {whole && <p className={styles.whole}>{showWhole(whole.question)}</p>}
      {children}
    </div>
  );
}
