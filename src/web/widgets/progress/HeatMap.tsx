import { t } from "@lingui/core/macro";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { isolated } from "../../ui/language/intl.ts";
import { spoken } from "../../ui/language/speech.ts";
import { FACTS, type Fact, type Kind } from "../../../learning/facts.ts";
import { MASTERIES, type Mastery } from "../../../learning/learner.ts";
import { Icon } from "../../ui/Icon.tsx";
import { showSum } from "../../ui/language/sums.ts";
import styles from "./HeatMap.module.css";
import { kindNames } from "./words.ts";
import { upTo } from "../../../core/nth.ts";

/** A shape for each mastery, so that colour never stands alone. */
const MARKS: Readonly<Record<Mastery, ReactNode>> = {
  new: null,
  tricky: "!",
  learning: <Icon name="check" />,
  review: <Icon name="restart" />,
  fluent: <Icon name="star" />,
};

function layouts(): Readonly<Record<Kind, readonly [sign: string, columns: number, caption: string]>> {
  return {
    add: ["+", 10, t`Row plus column`],
    subtract: ["−", 10, t`Take away the row to leave the column`],
    multiply: ["×", 12, t`Row times column`],
    divide: ["÷", 12, t`Divide by the row to get the column`],
    nibble: ["", 8, t`The four bits of each digit`],
  };
}

export function Legend({
  names,
  hasPins,
}: {
  readonly names: Readonly<Partial<Record<Mastery, string>>>;
  readonly hasPins?: boolean;
}): ReactNode {
  return (
    <ul className={styles.legend} aria-label={t({ message: `Key`, context: "legend of a chart" })}>
      {MASTERIES.filter((mastery) => mastery in names).map((mastery) => (
        <li key={mastery}>
          <span className={styles.cell} data-mastery={mastery} aria-hidden="true">
            {MARKS[mastery]}
          </span>
          {names[mastery]}
        </li>
      ))}
      {hasPins && (
        <li>
          <span className={styles.cell} data-mastery="new" data-pinned />
          {t({ message: `Pinned`, comment: "A sum that the player keeps in the Practice mode" })}
        </li>
      )}
    </ul>
  );
}

interface Props {
  readonly kind: Kind;
  readonly masteryOf: (fact: Fact) => Mastery;
  /** What a screen reader says of a cell. */
  readonly wordsOn: (fact: Fact) => string;
  readonly pins?: readonly string[];
  /** Shown beside the heading. */
  readonly children?: ReactNode;
  readonly onChoose: (fact: Fact) => void;
}

/** One stop for Tab, in which the arrow keys move. */
export function HeatMap({ kind, masteryOf, wordsOn, pins = [], onChoose, children }: Props): ReactNode {
  const [stop, setStop] = useState(0);
  const [sign, columns, caption] = layouts()[kind];
  const cells = FACTS.filter((fact) => fact.kind === kind).map((fact, index) => ({
    fact,
    index,
    mastery: masteryOf(fact),
  }));
  const rows = upTo(cells.length / columns).map((row) => cells.slice(row * columns, (row + 1) * columns));

  function labelOf(fact: Fact): string {
    const [question, standing] = [spoken(fact.id), wordsOn(fact)];
    return pins.includes(fact.id)
      ? t({
          message: `${question}: ${standing}, pinned`,
          comment: "Spoken: a sum, how well it is known, and that the player keeps it in Practice",
        })
      : `${question}: ${standing}`;
  }

  function move(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[stop + step]?.focus();
  }

  return (
    <section
      className={styles.map}
      data-kind={kind}
      data-empty={cells.every(({ mastery }) => mastery === "new") || undefined}
    >
      <header>
        <h3>{kindNames()[kind]}</h3>
        {children}
      </header>
      <table dir="ltr" onKeyDown={move}>
        <caption dir="auto">{caption}</caption>
        {sign && (
          <thead>
            <tr>
              <td aria-hidden="true">{showSum(sign)}</td>
              {rows.map((_, column) => (
                <th key={column} scope="col">
                  {showSum(column + 1)}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row, number) => (
            <tr key={number}>
              {sign && <th scope="row">{showSum(number + 1)}</th>}
              {row.map(({ fact, index, mastery }) => (
                <td key={fact.id}>
                  <button
                    className={styles.cell}
                    tabIndex={index === stop ? 0 : -1}
                    title={sign ? isolated(showSum(fact.id)) : fact.id}
                    aria-label={labelOf(fact)}
                    data-mastery={mastery}
                    data-digit={sign ? undefined : fact.id}
                    data-pinned={pins.includes(fact.id) || undefined}
                    onFocus={() => setStop(index)}
                    onClick={() => onChoose(fact)}
                  >
                    {MARKS[mastery]}
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
