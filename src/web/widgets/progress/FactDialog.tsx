import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { explainText } from "../../../arithmetic/explaining/explain.ts";
import { MOST_PINS } from "../../../files/profile.ts";
import type { Fact } from "../../../learning/facts.ts";
import { masteryOf } from "../../../learning/learner.ts";
import { chanceOf, timeFor } from "../../../learning/model.ts";
import { working } from "../../games/flippy-bit/notation.tsx";
import paper from "../../play/explaining/Working.module.css";
import { Working } from "../../play/explaining/Working.tsx";
import { changePlayer } from "../../storage/players.ts";
import { player$ } from "../../storage/profiles.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { isolated } from "../../ui/language/intl.ts";
import { showSum } from "../../ui/language/sums.ts";
import { Row } from "../../ui/Layout.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import type { Knowledge } from "./knowledge.ts";
import styles from "./Report.module.css";
import { masteryNames, practiceOfFacts, showDay, showSeconds } from "./words.ts";

interface Props {
  readonly fact: Fact;
  readonly knowledge: Knowledge;
  readonly isOwn: boolean;
  readonly onClose: () => void;
}

function titleOf({ kind, id: digit, answer }: Fact): string {
  if (kind !== "nibble") return isolated(showSum(`${digit} = ${answer}`));
  const bits = answer.toString(2).padStart(4, "0");
  return t({ message: `${digit} is ${bits}`, comment: "A hex digit and its bits: A is 1010" });
}

function forecast(count: number, chance: number, time: string | undefined): string {
  const asked = plural(count, { one: `Asked # time.`, other: `Asked # times.` });
  const expected = time
    ? plural(chance, {
        one: `Nib thinks it will be right # time in 100, in about ${time}.`,
        other: `Nib thinks it will be right # times in 100, in about ${time}.`,
      })
    : plural(chance, {
        one: `Nib thinks it will be right # time in 100.`,
        other: `Nib thinks it will be right # times in 100.`,
      });
  return `${asked} ${expected}`;
}

export function FactDialog({ fact, knowledge: { learner, time }, isOwn, onClose }: Props): ReactNode {
  const player = useLatest(player$);
  const { pins = [] } = player;
  const isPinned = pins.includes(fact.id);
  const isNibble = fact.kind === "nibble";
  const explanation = isNibble ? undefined : explainText(fact.id);
  const history = learner.histories[fact.id];
  const chance = Math.min(99, Math.round(100 * chanceOf(learner.model, fact, time)));

  const isTimed = history?.answers.some((answer) => answer.right && answer.time !== undefined);

  const pace = isTimed ? showSeconds(timeFor(learner.model, fact)) : undefined;

  function togglePin(): void {
    const changed = isPinned ? pins.filter((id) => id !== fact.id) : [...pins, fact.id].slice(-MOST_PINS);
    changePlayer({ pins: changed });
  }

  return (
    <Dialog title={titleOf(fact)} onClose={onClose}>
      {explanation ? (
        <div className={paper.paper}>
          <Working of={undefined} explanation={explanation} />
        </div>
      ) : (
        <p>{working(fact.answer)}</p>
      )}
      <p>
        <b>{masteryNames()[masteryOf(learner, fact, time)]}.</b>{" "}
        {history && forecast(history.count, chance, pace)}
      </p>
      {history && (
        <ol className={styles.answers} aria-label={t`Latest answers`}>
          {history.answers.toReversed().map(({ day, right, time: taken }, index) => (
            <li key={index} data-right={right || undefined}>
              <Icon name={right ? "check" : "close"} />
              <span className="spoken-only">
                {right
                  ? t({ message: `Right`, context: "correct" })
                  : t({ message: `Missed`, comment: "An answer that was wrong or too late" })}
                ,{" "}
              </span>
              {showDay(day)}
              {right && taken !== undefined && `, ${showSeconds(taken)}`}
            </li>
          ))}
        </ol>
      )}
      <Row>
        {isOwn && (
          <>
            <LinkButton look="primary" icon="play" href={practiceOfFacts([fact])}>
              {t`Practise it`}
            </LinkButton>
            <Button icon="flag" onClick={togglePin}>
              {isPinned
                ? t({ message: `Unpin`, comment: "Stop keeping a sum in the Practice mode" })
                : t({ message: `Pin to Practice`, comment: "Keep a sum in the Practice mode" })}
            </Button>
          </>
        )}
        <Button icon="close" onClick={onClose}>{t`Close`}</Button>
      </Row>
    </Dialog>
  );
}
