import { useAnimate } from "motion/react-mini";
import { memo, useLayoutEffect, type ReactNode, type RefObject } from "react";
import { depthAt, isWide } from "../../games/mathmagician/field.ts";
import type { Box } from "../../games/mathmagician/types.ts";
import { Burst } from "../frame/Burst.tsx";
import { useFall } from "../frame/useFall.ts";
import { useHeight } from "../frame/useHeight.ts";
import type { Clock } from "../loop/clock.ts";
import { variables } from "../ui/variables.ts";
import styles from "./Field.module.css";
import type { Lettering } from "./lettering.tsx";

const TINTS = ["yellow", "blue", "pink", "green", "orange", "violet"];
const STARS = "*".repeat(10);

export type Wand = RefObject<HTMLElement | null>;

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
  readonly lettering: Lettering;
}

const Falling = memo(function Falling({ box, clock, height, wand, lettering }: FallingProps): ReactNode {
  const { question, lane, offset, colour, landsAt, spawnedAt, done } = box;
  const Words = done?.kind === "missed" ? lettering.Answered : lettering.Asked;
  const restsAt = done && depthAt(box, done.at);
  return (
    <div
      ref={useFall({ clock, height, landsAt, duration: landsAt - spawnedAt, restsAt })}
      className={styles.box}
      style={variables({
        lane,
        offset: offset / 100,
        length: question.text.length,
        tint: `var(--${TINTS[colour] ?? ""})`,
      })}
      data-equation={question.text}
      data-done={done?.kind}
      data-wide={isWide(question) || undefined}
    >
      <p className={styles.face}>
        <Words question={question} />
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

interface Props extends Pick<FallingProps, "clock" | "wand" | "lettering"> {
  readonly boxes: readonly Box[];
  readonly lanes: number;
}

export const Field = memo(function Field({ boxes, lanes, ...shared }: Props): ReactNode {
  const [height, ref] = useHeight();
  return (
    <div ref={ref} className={styles.field} style={variables({ lanes })}>
      {boxes.map((box) => (
        <Falling key={box.id} box={box} height={height} {...shared} />
      ))}
    </div>
  );
});
