import { memo, type ReactNode } from "react";
import { hex } from "../../games/flippy-bit/byte.ts";
import { depthAt, fallTime, landsAt } from "../../games/flippy-bit/descent.ts";
import type { Hit, State, Target } from "../../games/flippy-bit/types.ts";
import { Burst } from "../frame/Burst.tsx";
import { useFall, type Fall } from "../frame/useFall.ts";
import { useHeight } from "../frame/useHeight.ts";
import type { Clock } from "../loop/clock.ts";
import { variables } from "../ui/variables.ts";
import { Hex } from "./Hex.tsx";
import { Invader } from "./Invader.tsx";
import styles from "./Sky.module.css";

interface FallingProps extends Fall {
  readonly target: Target;
  readonly role: "lowest" | "waiting" | "hit";
}

const Falling = memo(function Falling({
  target: { id, value, column },
  role,
  ...fall
}: FallingProps): ReactNode {
  return (
    <div
      ref={useFall(fall)}
      className={styles.target}
      style={variables({ column })}
      data-target={hex(value)}
      data-active={role === "lowest" ? "" : undefined}
      data-done={role === "hit" ? "" : undefined}
    >
      {role === "hit" && <span className={styles.beam} />}
      <div className={styles.body}>
        <Invader breed={id} />
        <b>
          <Hex text={hex(value)} />
        </b>
      </div>
      {role === "hit" && <Burst pieces={value.toString(2).padStart(8, "0")} className={styles.bits} />}
    </div>
  );
});

function restingDepth(state: State, target: Target | Hit): number | undefined {
  if ("depth" in target) return target.depth;
  return state.phase.kind === "ended" ? depthAt(state, target, state.phase.at) : undefined;
}

export function Sky({ state, clock }: { readonly state: State; readonly clock: Clock }): ReactNode {
  const [height, ref] = useHeight();
  return (
    <div ref={ref} className={styles.sky}>
      {[...state.hits, ...state.targets].map((target) => (
        <Falling
          key={target.id}
          target={target}
          role={"depth" in target ? "hit" : target === state.targets[0] ? "lowest" : "waiting"}
          clock={clock}
          height={height}
          landsAt={landsAt(state, target)}
          duration={fallTime(state)}
          restsAt={restingDepth(state, target)}
        />
      ))}
    </div>
  );
}
