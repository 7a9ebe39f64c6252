import { useAnimate } from "motion/react-mini";
import { memo, useLayoutEffect, type ReactNode, type RefObject } from "react";
import { showExact } from "../../arithmetic/exact.ts";
import { depthAt } from "../../games/mathmagician/field.ts";
import type { Box, Level } from "../../games/mathmagician/types.ts";
import { Banner } from "../frame/Banner.tsx";
import { Burst } from "../frame/Burst.tsx";
import { useFall } from "../frame/useFall.ts";
import { useHeight } from "../frame/useHeight.ts";
import type { Clock } from "../loop/clock.ts";
import { variables } from "../ui/variables.ts";
import styles from "./Field.module.css";
import { TOPIC_NAMES } from "./words.ts";

const TINTS = ["yellow", "blue", "pink", "green", "orange", "violet"];
const STARS = "*".repeat(10);

type Wand = RefObject<HTMLElement | null>;

/** Flies from the wand to the box that it is in. */
function Spark({ wand }: { readonly wand: Wand }): ReactNode {
  const [scope, animate] = useAnimate<HTMLSpanElement>();
  useLayoutEffect(() => {
    const to = scope.current.getBoundingClientRect();
    const from = wand.current?.getBoundingClientRect() ?? to;
    const away = (share: number): string =>
      `translate(${(from.x - to.x) * share}px, ${(from.y - to.y) * share}px)`;
    const transform = [`${away(1)} scale(0.6)`, `${away(0)} scale(1.2)`, "scale(0)", "scale(0)"];
    const flight = animate(
      scope.current,
      { transform },
      { duration: 1, times: [0, 0.15, 0.25, 1], ease: "linear" },
    );
    return () => flight.cancel();
  }, [scope, animate, wand]);
  return <span ref={scope} className={[styles.spark, "motion-only"].join(" ")} />;
}

interface FallingProps {
  readonly box: Box;
  readonly clock: Clock;
  readonly height: number;
  readonly wand: Wand;
}

const Falling = memo(function Falling({ box, clock, height, wand }: FallingProps): ReactNode {
  const { question, lane, offset, colour, landsAt, spawnedAt, done } = box;
  const restsAt = done && depthAt(box, done.at);
  return (
    <div
      ref={useFall({ clock, height, landsAt, duration: landsAt - spawnedAt, restsAt })}
      className={styles.box}
      style={variables({ lane, offset: offset / 100, tint: `var(--${TINTS[colour] ?? ""})` })}
      data-equation={question.text}
      data-done={done?.kind}
    >
      <p className={styles.face}>
        {question.text}
        {done?.kind === "missed" && <b> = {showExact(question.answer)}</b>}
      </p>
      {done?.kind === "solved" && (
        <>
          <Spark wand={wand} />
          <Burst pieces={STARS} className={styles.stars} />
        </>
      )}
    </div>
  );
});

interface Props extends Level {
  readonly boxes: readonly Box[];
  readonly level: number;
  readonly isLevelNew: boolean;
  readonly clock: Clock;
  readonly wand: Wand;
}

export const Field = memo(function Field({
  boxes,
  level,
  isLevelNew,
  lanes,
  topic,
  clock,
  wand,
}: Props): ReactNode {
  const [height, ref] = useHeight();
  return (
    <div ref={ref} className={styles.field} style={variables({ lanes: lanes.length })}>
      {isLevelNew && (
        <Banner key={`level ${level}`} title={`Level ${level + 1}`} detail={TOPIC_NAMES[topic]} />
      )}
      {boxes.map((box) => (
        <Falling key={box.id} box={box} clock={clock} height={height} wand={wand} />
      ))}
    </div>
  );
});
