import type { ReactNode } from "react";
import { BITS, hex, isSet, weight } from "../../games/flippy-bit/byte.ts";
import { Hex } from "./Hex.tsx";
import styles from "./Lesson.module.css";

function Row({
  label,
  byte,
  wanted,
}: {
  readonly label: string;
  readonly byte: number;
  readonly wanted: number;
}): ReactNode {
  return (
    <tr>
      <th scope="row">
        <small>{label}</small> <Hex text={hex(byte)} />
      </th>
      {BITS.map((bit) => {
        const wrong = isSet(byte ^ wanted, bit);
        return (
          <td key={bit} data-on={isSet(byte, bit) || undefined} data-wrong={wrong || undefined}>
            {Number(isSet(byte, bit))}
            {wrong && <span className="spoken-only"> (wrong)</span>}
          </td>
        );
      })}
    </tr>
  );
}

/** `C = 12 = 8 + 4`, leaving out any step that would only repeat the last. */
export function working(nibble: number): string {
  const places = [8, 4, 2, 1].filter((place) => nibble & place).join(" + ");
  const steps = [...new Set([hex(nibble).charAt(1), String(nibble), places || "0"])];
  return steps.length > 1 ? steps.join(" = ") : `${nibble} is ${nibble === 0 ? "no bits" : "one bit"}`;
}

/** The missed target's bits beside the player's, and how its digits are made. */
export function Lesson({ missed, row }: { readonly missed: number; readonly row: number }): ReactNode {
  return (
    <>
      <table className={styles.bits}>
        <thead>
          <tr>
            <th scope="col">
              <span className="spoken-only">Place value in the nibble</span>
            </th>
            {BITS.map((bit) => (
              <th key={bit} scope="col">
                {weight(4 + (bit % 4))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Row label="Target" byte={missed} wanted={missed} />
          <Row label="Yours" byte={row} wanted={missed} />
        </tbody>
      </table>
      <p className={styles.working}>
        {Array.from(new Set([missed >> 4, missed & 15]), (nibble) => (
          <span key={nibble}>{working(nibble)}</span>
        ))}
      </p>
    </>
  );
}
