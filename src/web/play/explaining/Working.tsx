import type { ReactNode } from "react";
import type { Explanation, Line, Picture } from "../../../arithmetic/explaining/explanation.ts";
import { withoutUnit } from "../../../arithmetic/explaining/hint.ts";
import { shown } from "../../../arithmetic/explaining/lines.ts";
import { spoken } from "../../ui/language/speech.ts";
import type { AnySlip } from "../../../arithmetic/syllabus/slips.ts";
import { BitsText } from "../../ui/BitsText.tsx";
import { Maths } from "../../ui/Maths.tsx";
import { Blocks, Frames, Matched, Rows } from "./Counters.tsx";
import { Balance, Bar, Grid, Places, Strips } from "./Diagrams.tsx";
import { Between, Jumps } from "./NumberLines.tsx";
import { REASON_WORDS } from "./reason-words.ts";
import type { Label } from "./Sheet.tsx";
import { slipWords } from "./slip-words.ts";
import styles from "./Working.module.css";
import { BIT_REASON_WORDS } from "./bit-reason-words.ts";
import { BitColumns } from "./BitColumns.tsx";
import { spokenBits } from "../../ui/language/bit-speech.ts";
import { inDigitsOf, showMaths, type Source } from "../../ui/language/maths.ts";
import { showSum } from "../../ui/language/sums.ts";

const WORDS = { ...REASON_WORDS, ...BIT_REASON_WORDS };

function isAboutBits(reason: Line["reason"]): boolean {
  return reason in BIT_REASON_WORDS;
}

function drawn(picture: Picture, label: Label): ReactNode {
  switch (picture.kind) {
    case "columns":
      return <BitColumns {...picture} />;
    case "frames":
      return <Frames {...picture} />;
    case "matched":
      return <Matched {...picture} />;
    case "blocks":
      return <Blocks {...picture} />;
    case "array":
      return <Rows {...picture} />;
    case "grid":
      return <Grid {...picture} label={label} />;
    case "line":
      return <Jumps {...picture} label={label} />;
    case "between":
      return <Between {...picture} label={label} />;
    case "bar":
      return <Bar {...picture} label={label} />;
    case "strips":
      return <Strips {...picture} label={label} />;
    case "places":
      return <Places {...picture} label={label} />;
    case "balance":
      return <Balance {...picture} label={label} />;
  }
}

interface Props {
  /** What is explained. It decides how money and times are written. */
  readonly of: Source | undefined;
  readonly explanation: Explanation;
  readonly slip?: AnySlip | undefined;
  /** It is help with a question that is still open, and stops short of the answer. */
  readonly hint?: Pick<Explanation, "lines"> | undefined;
}

/** An explanation's picture, and its lines in words. */
export function Working({ of, explanation: { lines, picture, answer }, slip, hint }: Props): ReactNode {
  const label: Label = (amount) => {
    const text = typeof amount === "number" ? shown(amount) : amount;
    if (hint && [answer, withoutUnit(answer)].includes(text)) return "?";
    return typeof amount === "number" ? showSum(text) : showMaths(text, of);
  };
  return (
    <div className={styles.working} data-explanation={hint ? undefined : ""} data-picture={picture?.kind}>
      {slip && <p className={styles.slip}>{slipWords(slip).said}</p>}
      {picture && drawn(picture, label)}
      <ol>
        {(hint?.lines ?? lines).map(({ reason, maths }, at) => (
          <li key={at} data-reason={reason}>
            <span>{isAboutBits(reason) ? WORDS[reason]() : inDigitsOf(of, WORDS[reason]())}</span>{" "}
            {maths && (
              <b>{isAboutBits(reason) ? <BitsText text={maths} /> : <Maths text={maths} of={of} />}</b>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function sayWorking(of: Source, { lines }: Pick<Explanation, "lines">, slip?: AnySlip): string {
  const said = lines.flatMap(({ reason, maths }) => [
    WORDS[reason](),
    ...(maths ? [`${isAboutBits(reason) ? spokenBits(maths) : spoken(maths, of)}.`] : []),
  ]);
  return [...(slip ? [slipWords(slip).said] : []), ...said].join(" ");
}
