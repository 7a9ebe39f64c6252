import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useState, type ReactNode } from "react";
import { PATHS } from "../../../games/paths.ts";
import { FACTS, KINDS, type Fact, type Kind } from "../../../learning/facts.ts";
import { masteryOf, QUICK, type Mastery } from "../../../learning/learner.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { Calendar } from "./Calendar.tsx";
import { FactDialog } from "./FactDialog.tsx";
import { HeatMap, Legend } from "./HeatMap.tsx";
import type { Knowledge } from "./knowledge.ts";
import { PathProgress, Slips } from "./PathProgress.tsx";
import styles from "./Report.module.css";
import { Trends } from "./Trends.tsx";
import { masteryNames, nameOfFact, practiceOfKind, showDay } from "./words.ts";
import { journeyOn } from "../../../learning/journey.ts";
import { minutesPlayed } from "./minutes-played.ts";

function Summary({
  knowledge: { learner, time, step },
  name,
  isOwn,
}: {
  readonly knowledge: Knowledge;
  readonly name: string;
  readonly isOwn: boolean;
}): ReactNode {
  const met = Object.keys(learner.histories).length;
  const fluent = FACTS.filter((fact) => masteryOf(learner, fact, time) === "fluent").length;
  const hasPlayed = Object.values(learner.days).some(({ duration }) => duration > 0);
  const minutes = minutesPlayed(...Object.values(learner.days));
  const player = <bdi>{name}</bdi>;
  const [date, nextStep] = [showDay(Math.floor(time)), step.words];
  return (
    <section className={styles.summary}>
      <Nib mood={fluent > 0 ? "delighted" : "happy"} />
      <div>
        <h2>
          {met > 0 && fluent === 0 && (
            <Trans>
              {player} has tried <Plural value={met} one="# fact" other="# facts" />
            </Trans>
          )}
          {fluent > 0 && (
            <Trans comment="A fact is a small sum to know by heart. The last number counts facts too.">
              {player} has tried <Plural value={met} one="# fact" other="# facts" />, and knows {fluent}
            </Trans>
          )}
          {met === 0 && hasPlayed && minutes === 0 && (
            <Trans>{player} has played for less than a minute</Trans>
          )}
          {met === 0 && minutes > 0 && (
            <Trans>
              {player} has played for <Plural value={minutes} one="# minute" other="# minutes" />
            </Trans>
          )}
          {met === 0 && !hasPlayed && (isOwn ? t`Play, and this page fills up` : t`No facts tried yet`)}
        </h2>
        {met === 0 && hasPlayed && (
          <p className={styles.why}>
            {t`The squares below are for small sums, times tables and hex digits. Practice fills them in.`}
          </p>
        )}
        <p className={styles.printed}>{t`Nibble Arcade, ${date}. Next step: ${nextStep}.`}</p>
        <Row>
          {isOwn && (
            <LinkButton look="primary" icon="play" href={step.href}>
              {step.words}
            </LinkButton>
          )}
          {isOwn && hasPlayed && (
            <LinkButton icon="calendar" href="#/week">
              {t`This week`}
            </LinkButton>
          )}
          {met > 0 && (
            <Button look="icon" icon="print" onClick={() => print()}>
              {t({ message: `Print`, comment: "Verb" })}
            </Button>
          )}
        </Row>
      </div>
    </section>
  );
}

const MOST_NAMED = 12;

function Tricky({ knowledge: { learner, time } }: { readonly knowledge: Knowledge }): ReactNode {
  const ids = FACTS.filter((fact) => masteryOf(learner, fact, time) === "tricky").map(nameOfFact);
  const [facts, more] = [ids.slice(0, MOST_NAMED).join(", "), ids.length - MOST_NAMED];
  return (
    ids.length > 0 && (
      <p>
        <b>{t`Tricky just now:`}</b>{" "}
        {more > 0
          ? plural(more, { one: `${facts} and # more.`, other: `${facts} and # more.` })
          : `${facts}.`}
      </p>
    )
  );
}

function tally(known: number, tried: number): string {
  return t({ message: `${known} known, ${tried} tried`, comment: "Numbers of facts" });
}

function practiseLabel(kind: Kind): string {
  return {
    add: t`Practise adding`,
    subtract: t`Practise subtracting`,
    multiply: t`Practise multiplying`,
    divide: t`Practise dividing`,
    nibble: t`Practise hex digits`,
  }[kind];
}

interface Props {
  readonly knowledge: Knowledge;
  readonly name: string;
  /** Given when it is the player's own report, from which they can practise. A teacher only reads it. */
  readonly pins?: readonly string[];
}

export function Report({ knowledge, name, pins }: Props): ReactNode {
  const [fact, setFact] = useState<Fact>();
  const isOwn = pins !== undefined;
  const seconds = QUICK / 1000;
  const begun = PATHS.filter((path) => !journeyOn(path, knowledge.learner, knowledge.time).isFresh);
  const mastery = (one: Fact): Mastery => masteryOf(knowledge.learner, one, knowledge.time);
  const count = (kind: Kind, holds: (mastery: Mastery) => boolean): number =>
    FACTS.filter((one) => one.kind === kind && holds(mastery(one))).length;
  return (
    <div className={styles.progress}>
      <Summary knowledge={knowledge} name={name} isOwn={isOwn} />
      {(begun.length > 0 ? begun : PATHS.slice(0, 1)).map((path) => (
        <PathProgress key={path.id} path={path} knowledge={knowledge} isOwn={isOwn} />
      ))}
      <Slips knowledge={knowledge} />
      <Section title={t({ message: `Facts`, comment: "Small sums to know by heart" })}>
        <p>
          {plural(seconds, {
            one: `A fact is known once it is answered right in # second, on two different days.`,
            other: `A fact is known once it is answered right in # seconds, on two different days.`,
          })}{" "}
          <span className={styles.unprinted}>{t`Tap one to see how it has gone.`}</span>
        </p>
        <Tricky knowledge={knowledge} />
        <Legend names={masteryNames()} hasPins={isOwn} />
        <div className={styles.maps}>
          {KINDS.map((kind) => (
            <HeatMap
              key={kind}
              kind={kind}
              masteryOf={mastery}
              wordsOn={(one) => masteryNames()[mastery(one)]}
              pins={pins}
              onChoose={setFact}
            >
              <p>
                {tally(
                  count(kind, (one) => one === "fluent"),
                  count(kind, (one) => one !== "new"),
                )}
              </p>
              {isOwn && (
                <a href={practiceOfKind(kind)} aria-label={practiseLabel(kind)}>
                  {t({ message: `Practise`, comment: "Verb, on a link" })}
                </a>
              )}
            </HeatMap>
          ))}
        </div>
      </Section>
      <Section title={t({ message: `Over time`, comment: "Heads charts of progress" })}>
        <Trends learner={knowledge.learner} />
        <p className={styles.note}>
          {t`Practice asks harder questions as a player improves, so these lines follow what was asked as well as what they know. It aims for about 8 right in 10.`}
        </p>
      </Section>
      <Section title={t`Calendar`}>
        <Calendar days={knowledge.learner.days} today={Math.floor(knowledge.time)} />
      </Section>
      {fact && (
        <FactDialog fact={fact} knowledge={knowledge} isOwn={isOwn} onClose={() => setFact(undefined)} />
      )}
    </div>
  );
}
