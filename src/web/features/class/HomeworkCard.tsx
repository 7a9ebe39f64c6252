import { plural, t } from "@lingui/core/macro";
import { useCallback, type ReactNode } from "react";
import type { PupilOverview } from "../../../api/replies.ts";
import { weekOf } from "../../../core/weeks.ts";
import { dayOf } from "../../storage/calendar.ts";
import { profileOf } from "../../storage/class/signed-in-pupil.ts";
import { useStored } from "../../storage/useStored.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { knowledgeOf } from "../../widgets/progress/knowledge.ts";
import styles from "./MyClass.module.css";
import { upTo } from "../../../core/nth.ts";

type Week = NonNullable<PupilOverview["homeworkWeek"]>;

function weekInWords({ daysDone, daysNeeded }: Week): string {
  if (daysDone >= daysNeeded) return t`You have done this week’s homework!`;
  return daysNeeded === 1
    ? t`One day is enough this week.`
    : plural(daysNeeded, {
        one: `You have done ${daysDone} of # day this week.`,
        other: `You have done ${daysDone} of # days this week.`,
      });
}

function DaysDone({ week }: { readonly week: Week }): ReactNode {
  return (
    <p className={styles.days}>
      <span aria-hidden="true">
        {upTo(week.daysNeeded).map((day) => (
          <i key={day}>{day < week.daysDone && <Icon name="check" />}</i>
        ))}
      </span>
      {weekInWords(week)}
    </p>
  );
}

function Continue({ profile }: { readonly profile: string }): ReactNode {
  const step = useStored(useCallback(() => knowledgeOf(profile), [profile]))?.step;
  return (
    <Row>
      {step && (
        <LinkButton look="primary" icon="play" href={step.href}>
          {t`Continue`}
        </LinkButton>
      )}
      {step?.words}
    </Row>
  );
}

export function HomeworkCard({ overview }: { readonly overview: PupilOverview }): ReactNode {
  const { homework, homeworkWeek: week } = overview;
  if (!homework) return undefined;
  const { minutes, days, isHoliday } = homework;
  // With no network, what the server last said may be about a week that is over.
  const isShown = week && week.daysNeeded > 0 && week.monday >= weekOf(dayOf(new Date()));
  return (
    <Section title={t`Homework`}>
      <p>
        {isHoliday && t`It is a holiday. Play only if you want to.`}
        {!isHoliday &&
          (days === 1
            ? plural(minutes, {
                one: `Play for # minute, on one day each week.`,
                other: `Play for # minutes, on one day each week.`,
              })
            : t`Play for ${plural(minutes, { one: `# minute`, other: `# minutes` })} a day, ${plural(days, { one: `# day`, other: `# days` })} a week.`)}
      </p>
      {isShown && week.daysNeeded < days && <p>{t`This week is a short one.`}</p>}
      {isShown && <DaysDone week={week} />}
      <Continue key={homework.path} profile={profileOf(overview).id} />
    </Section>
  );
}
