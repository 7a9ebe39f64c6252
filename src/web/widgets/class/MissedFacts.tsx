import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { ClassFact } from "../../../api/replies.ts";
import { LONGEST_TITLE, type NewAssignment } from "../../../api/requests.ts";
import { nth } from "../../../core/nth.ts";
import { practiceModeFor } from "../../../games/list.ts";
import { factAsked, FACTS, factsInUrl, KINDS, type Fact } from "../../../learning/facts.ts";
import type { Mastery } from "../../../learning/learner.ts";
import { SHORT_RUN } from "../../../learning/plan.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { isolated } from "../../ui/language/intl.ts";
import { Section } from "../../ui/Layout.tsx";
import { HeatMap, Legend } from "../progress/HeatMap.tsx";
import maps from "../progress/Report.module.css";
import { nameOfFact } from "../progress/words.ts";
import { PupilLink } from "./PupilLink.tsx";
import type { ShownClass } from "./shown-class.ts";
import styles from "./Teacher.module.css";
import { unmarked } from "../../ui/language/unmarked.ts";

function shadeNames(): Readonly<Record<Exclude<Mastery, "learning">, string>> {
  return {
    new: t({ message: `Not met`, comment: "No pupil has been asked this fact" }),
    tricky: t`A third or more missed it`,
    review: t`Some missed it`,
    fluent: t`All got it`,
  };
}

function shadeOf(known: ClassFact | undefined): Mastery {
  if (!known) return "new";
  if (known.missedBy.length === 0) return "fluent";
  return known.missedBy.length * 3 >= known.met ? "tricky" : "review";
}

function gameOf({ kind }: Fact): string {
  return practiceModeFor(kind).game;
}

/** As many as one run can ask, all of one game. */
export function mostMissed({ facts }: ShownClass): readonly Fact[] {
  const worst = facts
    .filter(({ missedBy }) => missedBy.length > 0)
    .sort((a, b) => b.missedBy.length - a.missedBy.length || a.met - b.met || a.fact.localeCompare(b.fact))
    .flatMap(({ fact }) => factAsked(fact) ?? []);
  return worst.filter((fact) => gameOf(fact) === gameOf(nth(worst, 0))).slice(0, SHORT_RUN.most);
}

/** The work that practises these facts. */
export function practiceOf(facts: readonly Fact[]): Pick<NewAssignment, "title" | "game" | "options"> {
  const { game, mode } = practiceModeFor(nth(facts, 0).kind);
  const names = facts.map(nameOfFact).join(", ");
  const title = t({
    message: `Practise ${names}`,
    comment: "A title for work. The names are sums, as “6 × 7, 8 × 9”",
  });
  return {
    title: unmarked(title).slice(0, LONGEST_TITLE),
    game,
    options: `mode=${mode}&facts=${factsInUrl(facts)}`,
  };
}

function lastMeeting(known: ClassFact | undefined): string {
  if (!known) return t({ message: `Nobody has met it lately.`, comment: "No pupil has been asked this sum" });
  const [missed, pupils] = [known.missedBy.length, known.met];
  return t({
    message: `${missed} of ${pupils} missed it when they last met it.`,
    comment: "How many pupils got a sum wrong",
  });
}

export function namesOfFacts(facts: readonly Fact[]): string {
  return facts.map(nameOfFact).map(isolated).join(", ");
}

export function MostMissed({ facts }: { readonly facts: readonly Fact[] }): ReactNode {
  return (
    <p>
      <b>{t`Missed most:`}</b> {namesOfFacts(facts)}
    </p>
  );
}

interface Props {
  readonly group: ShownClass;
  /** The ways to set practice: of those missed most, and of the one whose dialog is open. */
  readonly forWorst: (facts: readonly Fact[]) => ReactNode;
  readonly forOne: (fact: Fact, missedBy: readonly string[], close: () => void) => ReactNode;
}

export function MissedFacts({ group, forWorst, forOne }: Props): ReactNode {
  const [chosen, setChosen] = useState<Fact>();

  const known = new Map(group.facts.map((one) => [one.fact, one]));
  const worst = mostMissed(group);

  const missedBy = known.get(chosen?.id ?? "")?.missedBy ?? [];
  const tally = ({ id }: Fact): string => {
    const one = known.get(id);
    if (!one) return shadeNames().new;
    const [missed, pupils] = [one.missedBy.length, one.met];
    return t({ message: `${missed} of ${pupils} missed it`, comment: "How many pupils got a sum wrong" });
  };

  return (
    <Section
      title={t({
        message: `Facts that this class misses`,
        comment: "A fact is a sum to know by heart. To miss is to get wrong",
      })}
    >
      {group.facts.length === 0 && (
        <p
          className={styles.soft}
        >{t`This fills up as pupils play. Practice, Sprint and the tables check tell the most.`}</p>
      )}
      {worst.length > 0 && <MostMissed facts={worst} />}
      {worst.length > 0 && forWorst(worst)}
      {group.facts.length > 0 && <Legend names={shadeNames()} />}
      <div className={maps.maps}>
        {KINDS.filter((kind) => FACTS.some((fact) => fact.kind === kind && known.has(fact.id))).map(
          (kind) => (
            <HeatMap
              key={kind}
              kind={kind}
              masteryOf={({ id }) => shadeOf(known.get(id))}
              wordsOn={tally}
              onChoose={setChosen}
            />
          ),
        )}
      </div>
      {chosen && (
        <Dialog title={isolated(nameOfFact(chosen))} onClose={() => setChosen(undefined)}>
          <p>{lastMeeting(known.get(chosen.id))}</p>
          <p className={styles.chips}>
            {missedBy.map((id) => (
              <PupilLink key={id} group={group} id={id} />
            ))}
          </p>
          {forOne(chosen, missedBy, () => setChosen(undefined))}
        </Dialog>
      )}
    </Section>
  );
}
