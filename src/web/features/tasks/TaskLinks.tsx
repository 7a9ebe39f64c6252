import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { variantIn } from "../../../api/assigned-game.ts";
import { endOfDay } from "../../../api/due.ts";
import { addressOf, type Task } from "../../../tasks/task.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { arcadeAddress, CopyBox } from "../../ui/CopyBox.tsx";
import { EmbedButton } from "../../ui/EmbedButton.tsx";
import { LongLinkNote, OnlyHereNote } from "../../ui/HandOut.tsx";
import { locale } from "../../ui/language/words.ts";
import { Row, Section } from "../../ui/Layout.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { summaryOf } from "../../widgets/assignment-words.ts";
import { RESULTS_PAGE, resultsPageOf } from "../../widgets/class/addresses.ts";
import { Columns, TeacherPage } from "../../widgets/class/TeacherPage.tsx";
import { ScormButton } from "./ScormButton.tsx";

const LONGEST_IN_TEAMS = 50;

/** Plain links: neither service hears of anything until one is followed. */
function shareLinks(link: string, title: string): Readonly<Record<string, string>> {
  const query = (parts: Record<string, string>): string =>
    Object.entries(parts)
      .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
      .join("&");
  return {
    "Google Classroom": `https://classroom.google.com/share?${query({ url: link, title })}`,
    Teams: `https://teams.microsoft.com/share?${query({ href: link, assignTitle: Array.from(title).slice(0, LONGEST_IN_TEAMS).join("") })}`,
  };
}

export function TaskLinks({
  task,
  extraTime,
}: {
  readonly task: Task;
  readonly extraTime: number;
}): ReactNode {
  const { title, reach, due } = task.label;
  const times = extraTime.toLocaleString(locale());
  const link = arcadeAddress() + addressOf(task);
  const summary = summaryOf(
    { ...task.assigned, title, goal: reach, due: due === undefined ? undefined : endOfDay(due) },
    variantIn(task.assigned),
  );
  return (
    <TeacherPage area="results" title={title} back={{ label: t`Results`, href: RESULTS_PAGE }}>
      <OnlyHereNote />
      <Columns
        side={
          <>
            <Section title={t({ message: `Or let them scan`, comment: "Above a QR code" })}>
              <QrCode text={link} label={t`QR code of the work`} />
            </Section>
            <Section title={t`Or put it in your own site`}>
              <p>{t`A package reports its scores straight to Moodle, Canvas or another learning platform.`}</p>
              <Row>
                <ScormButton task={task} />
                <EmbedButton title={title} link={link} />
              </Row>
            </Section>
          </>
        }
      >
        <Section title={t`Give this to your class`}>
          <p>{summary}</p>
          <CopyBox label={t`Link`} text={link} rows={2} />
          <LongLinkNote link={link} />
          <Row>
            {Object.entries(shareLinks(link, title)).map(([name, href]) => (
              <LinkButton key={name} href={href} target="_blank" rel="noreferrer">
                {name}
              </LinkButton>
            ))}
          </Row>
          <p>
            <Trans>
              After playing, each pupil gets a link to send back to you.{" "}
              <a href={resultsPageOf(task.id)}>Collect those here</a>.
            </Trans>
          </p>
        </Section>
        {extraTime > 1 && (
          <Section title={t`For pupils who get ${times}× the time`}>
            <CopyBox
              label={t`Link with extra time`}
              action={t`Copy link with extra time`}
              text={arcadeAddress() + addressOf(task, extraTime)}
              isSecond
              rows={2}
            />
          </Section>
        )}
      </Columns>
    </TeacherPage>
  );
}
