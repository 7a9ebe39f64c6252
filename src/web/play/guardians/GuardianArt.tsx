import { useEffect, useLayoutEffect, useRef, useState, type ReactNode, type RefObject } from "react";
import { guardianOf } from "./cast.ts";
import defeats from "./Defeats.module.css";
import entrances from "./Entrances.module.css";
import styles from "./GuardianArt.module.css";
import parts from "./MovingParts.module.css";

export type Pose = "entering" | "fierce" | "hurt" | "gloating" | "beaten" | "friendly";

interface Drawing {
  readonly __html: string;
}

const FILES = import.meta.glob<string>("./art/*.svg", { import: "default", query: "?raw" });

/** One object for each world: given a new one, React would write the SVG again and restart its moves. */
const drawings = new Map<string, Drawing>();

function useDrawing(world: string): Drawing | undefined {
  const [arrived, setArrived] = useState<{ readonly world: string; readonly drawing: Drawing }>();
  const drawing = arrived?.world === world ? arrived.drawing : drawings.get(world);
  useEffect(() => {
    if (drawing) return undefined;
    let isWanted = true;
    FILES[`./art/${world}.svg`]?.().then(
      (markup) => {
        const loaded = drawings.get(world) ?? { __html: markup };
        drawings.set(world, loaded);
        if (isWanted) setArrived({ world, drawing: loaded });
      },
      // The game can be played without the picture.
      () => undefined,
    );
    return (): void => {
      isWanted = false;
    };
  }, [world, drawing]);
  return drawing;
}

/** Drawing the guardian anew would do the same, at the cost of styling and laying out every shape again. */
function useMovingAgain(turn: number | undefined): RefObject<HTMLSpanElement | null> {
  const scope = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!turn) return undefined;
    const frame = requestAnimationFrame(() => {
      for (const move of scope.current?.getAnimations({ subtree: true }) ?? [])
        move.startTime = document.timeline.currentTime;
    });
    return () => cancelAnimationFrame(frame);
  }, [turn]);
  return scope;
}

const DIZZY_STARS = (
  <svg className={styles.stars} viewBox="0 0 200 200" strokeWidth="3" strokeLinejoin="round">
    <path d="m52 46 3 7 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z" fill="#ffb52e" stroke="#ffb52e" />
    <path d="m102 26 3 7 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z" fill="#ff8fc7" stroke="#ff8fc7" />
    <path d="m150 48 3 7 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z" fill="#3fa7ff" stroke="#3fa7ff" />
  </svg>
);

interface Props {
  readonly world: string;
  readonly pose: Pose;
  /** It moves again each time that this changes, even in the same pose. */
  readonly turn?: number;
  /** Keeps its wings, tail and other parts at rest. The pose itself still plays. */
  readonly isStill?: boolean | undefined;
  readonly className?: string | undefined;
}

/** A world's guardian, in a square. Entrances and defeats reach outside that square. */
export function GuardianArt({ world, pose, turn, isStill = false, className }: Props): ReactNode {
  const drawing = useDrawing(world);
  const guardian = guardianOf(world);
  // Hits come quickly, and while a part moves, every key has its styles worked out again.
  const hasMovingParts = !isStill && pose !== "hurt";
  return (
    <span
      ref={useMovingAgain(turn)}
      className={[styles.guardian, hasMovingParts && parts.moving, className].filter(Boolean).join(" ")}
      aria-hidden="true"
      data-guardian={world}
      data-pose={pose}
      data-entrance={guardian?.entrance}
      data-defeat={guardian?.defeat}
    >
      {drawing && (
        <span key={world} className={styles.stage}>
          <span
            className={[styles.figure, entrances.figure, defeats.figure].join(" ")}
            dangerouslySetInnerHTML={drawing}
          />
          {pose === "beaten" && DIZZY_STARS}
        </span>
      )}
    </span>
  );
}
