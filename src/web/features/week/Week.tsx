import { plural, t } from "@lingui/core/macro";
import { useCallback, useState, type ReactNode } from "react";
import type { Day } from "../../../core/daily.ts";
import { A_MINUTE } from "../../../core/effort.ts";
import { weekOf } from "../../../core/weeks.ts";
import { nameOrGuest } from "../../../files/profile.ts";
import { lessonFor, PATHS } from "../../../games/paths.ts";
import type { Learner } from "../../../learning/learner.ts";
import { habitsAmong } from "../../../learning/slips.ts";
import { weekFrom, type Week } from "../../../learning/week.ts";
import { slipWords } from "../../play/explaining/slip-words.ts";
import { dayOf, timeOf } from "../../storage/calendar.ts";
import { learnerOf } from "../../storage/learners.ts";
import { player$ } from "../../storage/profiles.ts";
import { useStored } from "../../storage/useStored.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { translate } from "../../ui/language/words.ts";
import { Row, Section } from "../../ui/Layout.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { Page } from "../../widgets/Page.tsx";
import { PlayerChip } from "../../widgets/PlayerChip.tsx";
import { nameOfFact, showDay, showWeekday } from "../../widgets/progress/words.ts";
import styles from "./Week.module.css";
import { ReadingGames } from "../../play/reading/ReadingGames.tsx";
import { minutesPlayed } from "../../widgets/progress/minutes-played.ts";
import { underAMinute } from "../../widgets/progress/under-a-minute.ts";

/** So that it prints on one page. */
const MOST = { steps: 14, facts: 16, hard: 4, slips: 2 };

function Names({
  title,
  names,
  most,
}: {
  readonly title: string;
  readonly names: readonly string[];
  readonly most: number;
}): ReactNode {
  const shown = names.slice(0, most).join(" | ");
  const more = names.length - most;
  return (
    names.length > 0 && (
      <p>
        <b>{title}</b> {shown}{" "}
        {more > 0 && (
          <i>{plural(more, { one: `(# more is not listed.)`, other: `(# more are not listed.)` })}</i>
        )}
      </p>
    )
  );
}

/** Spoken after the number of minutes. */
function goalMet(minutes: number): string {
  return plural(minutes, { one: `minute, goal met`, other: `minutes, goal met` });
}

function fallsShortOfItsMinutes({ uncounted, isGoalMet }: Week["days"][number]): boolean {
  return !isGoalMet && uncounted >= A_MINUTE;
}

function Days({ days }: Pick<Week, "days">): ReactNode {
  const showsGoal = !player$.value.plain;
  const minutes = days.map((day) => minutesPlayed(day));
  const [total, daysMet] = [minutesPlayed(...days), days.filter(({ isGoalMet }) => isGoalMet).length];
  return (
    <>
      <dl className={styles.days}>
        {days.map(({ day, duration, isGoalMet }, at) => (
          <div key={day} data-met={(showsGoal && isGoalMet) || undefined}>
            <dt>{showWeekday(day)}</dt>
            <dd>
              {duration > 0 ? minutes[at] || <span dir="ltr">{"<1"}</span> : "–"}
              {showsGoal && isGoalMet && <span className="spoken-only"> {goalMet(minutes[at] ?? 0)}</span>}
            </dd>
          </div>
        ))}
      </dl>
      <p>
        {total === 0 && days.some(({ duration }) => duration > 0)
          ? underAMinute()
          : t`Minutes of play: ${total}.`}{" "}
        {showsGoal && daysMet > 0 && t`Days with the goal met, ringed above: ${daysMet}.`}{" "}
        {showsGoal &&
          days.some(fallsShortOfItsMinutes) &&
          t`A game with very few right answers adds little to the goal.`}
      </p>
    </>
  );
}

function Help({
  week: { hardSteps, missedSteps, hardWorlds, hardFacts, days },
}: {
  readonly week: Week;
}): ReactNode {
  const step = hardSteps[0] ?? missedSteps[0] ?? hardWorlds[0]?.steps[0];
  const title = translate(step?.title ?? "");
  const isOver = days.every(({ day }) => day < dayOf(new Date()));
  return (
    <ul className={styles.help}>
      {step && (
        <li>
          <a href={lessonFor(step.id)}>{t`Go through “${title}” together.`}</a>{" "}
          {t`Ask your child how they go about it.`}
        </li>
      )}
      {hardFacts.length > 0 && (
        <li>
          {t`Ask two or three of the missed facts at a meal, on a few different days. After a miss, work it out together.`}
        </li>
      )}
      {isOver && days.filter(({ duration }) => duration > 0).length < 3 && (
        <li>{t`A few minutes on three or four days do more than one long sitting. A fixed time of day helps.`}</li>
      )}
      <li>{t`Ask to be shown something that was hard. Praise sticking with it, rather than speed.`}</li>
    </ul>
  );
}

function Report({ learner, monday }: { readonly learner: Learner; readonly monday: Day }): ReactNode {
  const week = weekFrom(learner, PATHS, monday, timeOf(new Date()));
  const { steps, worlds, facts, hardSteps, missedSteps, hardWorlds, hardFacts } = week;
  const slips = habitsAmong(learner.slips.flat()).map(([slip]) => slipWords(slip).name);
  const [name, firstDay, lastDay] = [
    translate(nameOrGuest(player$.value)),
    showDay(monday),
    showDay(monday + 6),
  ];
  return (
    <>
      <Section title={t`${name}, ${firstDay} to ${lastDay}`}>
        <Days days={week.days} />
      </Section>
      <Section title={t`What was learned`}>
        <Names
          title={t({ message: `Guardians beaten:`, comment: "Before the topics of their worlds" })}
          names={worlds.map(({ topic }) => translate(topic))}
          most={MOST.steps}
        />
        <Names
          title={t`New steps passed:`}
          names={steps.map(({ title }) => translate(title))}
          most={MOST.steps}
        />
        <Names title={t`Facts now right day after day:`} names={facts.map(nameOfFact)} most={MOST.facts} />
        {worlds.length + steps.length + facts.length === 0 && (
          <p>{t`No new step or fact was recorded for this week.`}</p>
        )}
      </Section>
      <Section title={t`What is hard now`}>
        <Names
          title={t`Not passed last time:`}
          names={hardSteps.map(({ title }) => translate(title))}
          most={MOST.hard}
        />
        <Names
          title={t({ message: `Missed in a test paper:`, comment: "Before the titles of steps" })}
          names={missedSteps.map(({ title }) => translate(title))}
          most={MOST.hard}
        />
        <Names
          title={t({ message: `Guardians not beaten yet:`, comment: "Before the topics of their worlds" })}
          names={hardWorlds.map(({ topic }) => translate(topic))}
          most={MOST.hard}
        />
        <Names title={t`Tricky just now:`} names={hardFacts.map(nameOfFact)} most={2 * MOST.hard} />
        <Names
          title={t({ message: `Slips in recent games:`, comment: "Kinds of mistake" })}
          names={slips}
          most={MOST.slips}
        />
        {[hardSteps, missedSteps, hardWorlds, hardFacts, slips].flat().length === 0 && (
          <p>{t`No step or fact is recorded as hard.`}</p>
        )}
      </Section>
      <Section title={t`How to help`}>
        <Help week={week} />
      </Section>
    </>
  );
}

export function WeekPage({ isLast }: { readonly isLast: boolean }): ReactNode {
  const { id } = useLatest(player$);
  const learner = useStored(useCallback(() => learnerOf(id), [id]));
  const [monday] = useState(() => weekOf(dayOf(new Date())));
  return (
    <Page
      title={isLast ? t`Last week` : t`This week`}
      tool={<PlayerChip />}
      back={{ label: t({ message: `Progress`, comment: "A page. Room is tight." }), href: "#/progress" }}
    >
      <div className={styles.tools}>
        <Row>
          <Button look="primary" icon="print" onClick={() => print()}>
            {t({ message: `Print`, comment: "Verb" })}
          </Button>
          <LinkButton icon="calendar" href={isLast ? "#/week" : "#/week?last"}>
            {isLast ? t`This week` : t`Last week`}
          </LinkButton>
        </Row>
      </div>
      <p className={styles.masthead}>{t`A week at Nibble Arcade`}</p>
      {learner ? <Report learner={learner} monday={monday - (isLast ? 7 : 0)} /> : <ReadingGames />}
    </Page>
  );
}
