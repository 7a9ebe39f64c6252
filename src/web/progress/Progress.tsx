import { useCallback, useState, type ReactNode } from "react";
import { nameOf } from "../../files/profile.ts";
import { FACTS, KINDS, type Fact } from "../../learning/facts.ts";
import { QUICK, standingOf, type Diary, type Learner } from "../../learning/learner.ts";
import { PlayerChip } from "../players/PlayerChip.tsx";
import { player$ } from "../storage/profiles.ts";
import { useStored } from "../storage/useStored.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { counted } from "../ui/counted.ts";
import { Nib } from "../ui/Nib.tsx";
import { Page, Row, Section } from "../ui/Page.tsx";
import { useLatest } from "../ui/useLatest.ts";
import { Calendar } from "./Calendar.tsx";
import { FactDialog } from "./FactDialog.tsx";
import { HeatMap, Legend } from "./HeatMap.tsx";
import { knownOf, type Known } from "./known.ts";
import styles from "./Progress.module.css";
import { Trend } from "./Trend.tsx";
import { nameOfFact, showDay, showSeconds } from "./words.ts";

const SUBJECTS = { sums: "Sums", tables: "Tables", nibbles: "Hex" };
/** Fewer answers in a day say too little to plot. */
const FEWEST = 5;

function byDay({ days }: Learner, valueOf: (diary: Diary) => number | undefined): [number, number][] {
  return Object.entries(days)
    .flatMap(([day, diary]): [number, number][] => {
      const value = valueOf(diary);
      return value === undefined ? [] : [[Number(day), value]];
    })
    .sort(([a], [b]) => a - b);
}

function Trends({ learner }: { readonly learner: Learner }): ReactNode {
  const subjects = Object.entries(SUBJECTS)
    .map(([subject, name]) => ({
      name,
      accuracy: byDay(learner, ({ tallies: { [subject]: tally } }) =>
        tally && tally.right + tally.wrong >= FEWEST
          ? (100 * tally.right) / (tally.right + tally.wrong)
          : undefined,
      ),
      speed: byDay(learner, ({ tallies: { [subject]: tally } }) =>
        tally && tally.timed >= FEWEST ? Math.exp(tally.logTimes / tally.timed) : undefined,
      ),
    }))
    .filter(({ accuracy }) => accuracy.length > 0);
  const practise = (
    <span>
      One run of <a href="#/mathmagician?mode=practice">Practice</a> starts this chart.
    </span>
  );
  return (
    <div className={styles.trends}>
      {(subjects.length > 0 ? subjects : [{ name: "Answers", accuracy: [], speed: [] }]).flatMap(
        ({ name, accuracy, speed }) => [
          <Trend
            key={`${name} right`}
            title={`${name} right`}
            points={accuracy}
            most={100}
            show={(value) => `${Math.floor(value)}%`}
            empty={practise}
          />,
          <Trend
            key={`${name} time`}
            title={`${name}, thinking time`}
            points={speed}
            show={showSeconds}
            empty={practise}
          />,
        ],
      )}
      <Trend
        title="Simon’s longest series"
        points={byDay(learner, ({ series }) => series || undefined)}
        show={String}
        empty={
          <span>
            One game of <a href="#/simon">Simon</a> starts this chart.
          </span>
        }
      />
    </div>
  );
}

function Summary({
  known: { learner, time, step },
  name,
}: {
  readonly known: Known;
  readonly name: string;
}): ReactNode {
  const met = Object.keys(learner.histories).length;
  const fluent = FACTS.filter((fact) => standingOf(learner, fact, time) === "fluent").length;
  return (
    <section className={styles.summary}>
      <Nib mood={fluent > 0 ? "delighted" : "happy"} />
      <div>
        <h2>
          {met > 0 ? (
            <>
              <bdi>{name}</bdi> has met {counted(met, "fact")}
              {fluent > 0 && `, and is fluent in ${fluent}`}
            </>
          ) : (
            "Play, and this page fills up"
          )}
        </h2>
        <p className={styles.printed}>
          Nibble Arcade, {showDay(Math.floor(time))}. Next step: {step.words}.
        </p>
        <Row>
          <LinkButton look="primary" icon="play" href={step.href}>
            {step.words}
          </LinkButton>
          {met > 0 && (
            <Button look="icon" icon="print" onClick={() => print()}>
              Print
            </Button>
          )}
        </Row>
      </div>
    </section>
  );
}

const MOST_NAMED = 12;

function Tricky({ known: { learner, time } }: { readonly known: Known }): ReactNode {
  const ids = FACTS.filter((fact) => standingOf(learner, fact, time) === "tricky").map(nameOfFact);
  return (
    ids.length > 0 && (
      <p>
        <b>Tricky just now:</b> {ids.slice(0, MOST_NAMED).join(", ")}
        {ids.length > MOST_NAMED && ` and ${ids.length - MOST_NAMED} more`}.
      </p>
    )
  );
}

export function Progress(): ReactNode {
  const player = useLatest(player$);
  const known = useStored(useCallback(() => knownOf(player.id), [player.id]));
  const [fact, setFact] = useState<Fact>();
  return (
    <Page title="Progress" tool={<PlayerChip />}>
      {known ? (
        <div className={styles.progress}>
          <Summary known={known} name={nameOf(player)} />
          <Section title="Facts">
            <p>
              A fact is fluent once it was right within {QUICK / 1000} seconds on two separate days.{" "}
              <span className={styles.unprinted}>Tap one to see its history.</span>
            </p>
            <Tricky known={known} />
            <Legend />
            <div className={styles.maps}>
              {KINDS.map((kind) => (
                <HeatMap key={kind} kind={kind} known={known} pins={player.pins ?? []} onChoose={setFact} />
              ))}
            </div>
          </Section>
          <Section title="Over time">
            <Trends learner={known.learner} />
            <p className={styles.note}>
              Practice asks harder questions as you improve, so these lines follow what was asked as well as
              what you know. It aims for about 8 right in 10.
            </p>
          </Section>
          <Section title="Calendar">
            <Calendar days={known.learner.days} today={Math.floor(known.time)} />
          </Section>
          {fact && <FactDialog fact={fact} known={known} onClose={() => setFact(undefined)} />}
        </div>
      ) : (
        <progress aria-label="Reading your runs" />
      )}
    </Page>
  );
}
