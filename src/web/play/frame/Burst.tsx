import { memo, useLayoutEffect, type ReactNode } from "react";
import styles from "./Burst.module.css";
import { startEffectsAtOnce } from "./starting.ts";

const COLOURS = ["#ffd23f", "#7df9e1", "#ff8fc7", "#fff8ec", "#2fd67b"];

const PIECES: Readonly<Record<string, string>> = {
  "*": "M0-7 2-2.5 7-2 3.2 1.4 4.3 6.3 0 3.7-4.3 6.3-3.2 1.4-7-2-2-2.5z",
  0: "M-4.5-3a4.5 4.5 0 0 1 9 0v6a4.5 4.5 0 0 1-9 0z",
  1: "M-3.5-4.5 1-7.5v15",
};

interface Props {
  /** A character for each piece: `0`, `1`, or `*` for a star. */
  readonly pieces: string;
  /** Sets `--size`, and may set `--delay` and `--time`. */
  readonly className: string | undefined;
}

/**
 * Throws pieces outward from the middle of the nearest positioned element, once. They are one picture that grows:
 * an animation for each piece would cost more than the rest of the game.
 */
export const Burst = memo(function Burst({ pieces, className }: Props): ReactNode {
  useLayoutEffect(startEffectsAtOnce, []);
  return (
    <span className={[styles.burst, className, "motion-only"].join(" ")} aria-hidden="true">
      <svg viewBox="-60 -60 120 120">
        {Array.from(pieces, (piece, index) => {
          const angle = Math.PI * (1.1 + (2 * index) / pieces.length);
          const reach = [50, 33, 44][index % 3] ?? 0;
          const place = `translate(${Math.cos(angle) * reach} ${Math.sin(angle) * reach})`;
          const colour = COLOURS[index % COLOURS.length];
          return (
            <path
              key={index}
              d={PIECES[piece]}
              transform={`${place} rotate(${Math.cos(angle) * 25}) scale(${Math.min(1, 8 / pieces.length)})`}
              stroke={colour}
              fill={piece === "*" ? colour : "none"}
            />
          );
        })}
      </svg>
    </span>
  );
});
