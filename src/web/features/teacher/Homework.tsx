import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Dashboard, Homework as StandingHomework, HomeworkReport } from "../../../api/replies.ts";
import type { Day } from "../../../core/daily.ts";

import { useChange } from "../../storage/class/remote.tsx";
import { Button } from "../../ui/Button.tsx";
import { Note, Row, Section } from "../../ui/Layout.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { HolidaysDialog } from "./HolidaysDialog.tsx";
import { whatIsAsked } from "./homework-words.ts";
import styles from "./Homework.module.css";
import { HomeworkDialog } from "./HomeworkDialog.tsx";
import { HomeworkGrid } from "./HomeworkGrid.tsx";
import { homeworkApi } from "../../storage/class/teacher-api.ts";
import { Columns } from "../../widgets/class/TeacherPage.tsx";
import { useHomework } from "./useHomework.ts";
import { showDay } from "../../widgets/progress/words.ts";

type OpenDialog =
  { readonly kind: "setting"; readonly editing?: StandingHomework } | { readonly kind: "holidays" };

interface ListProps {
  readonly classId: string;
  readonly report: HomeworkReport;
  readonly onEdit: (homework: StandingHomework) => void;
}

function sayStart(day: Day): string {
  const date = showDay(day);
  return t({ message: `It starts on ${date}.`, comment: "“It” is homework." });
}

function askToStop(groupName: string | undefined): string {
  return groupName ? t`Stop homework for ${groupName}?` : t`Stop the class’s homework?`;
}

function HomeworkList({ classId, report: { homework, today }, onEdit }: ListProps): ReactNode {
  const change = useChange();
  if (homework.length === 0)
    return <p className={styles.soft}>{t`Ask for a few minutes a day, every week. You set it only once.`}</p>;
  const members = homework.flatMap(({ group }) => group?.pupils ?? []);
  return (
    <>
      <ul className={styles.list}>
        {homework.map((one) => (
          <li key={one.id}>
            <p>
              <b dir="auto">{one.group?.name ?? t`The whole class`}</b> {whatIsAsked(one)}{" "}
              {one.starts > today && sayStart(one.starts)}
            </p>
            <Row>
              <Button icon="pencil" onClick={() => onEdit(one)}>
                {t({ message: `Change`, comment: "A button: edit this work or homework" })}
              </Button>
              <Confirm
                label={t`Stop`}
                title={askToStop(one.group?.name)}
                action={t({ message: `Stop it`, comment: "“It” is homework." })}
                isGrave
                onSubmit={() => change(homeworkApi.$delete({ param: { class: classId, homework: one.id } }))}
              >
                <p>{t`It is no longer asked for, from this week on. Past weeks stay as they were.`}</p>
              </Confirm>
            </Row>
          </li>
        ))}
      </ul>
      {members.length > 0 && homework.length > 1 && (
        <p className={styles.soft}>
          {t`A pupil in a group does the group’s homework, not the class’s.`}{" "}
          {new Set(members).size < members.length && t`A pupil in two groups does the one that was set last.`}
        </p>
      )}
    </>
  );
}

export function Homework({ group }: { readonly group: Dashboard }): ReactNode {
  const [dialog, setDialog] = useState<OpenDialog>();
  const [until, setUntil] = useState<Day>();
  const { value: report, failure } = useHomework(group.id, until);
  const close = (): void => setDialog(undefined);

  if (!report)
    return <Section title={t`Homework`}>{failure && <Note alert>{failure.problem}</Note>}</Section>;
  const oldest = report.weeks.at(-1);
  const hasGrid = oldest !== undefined;
  const isForAll = report.homework.some((one) => !one.group);
  const asked = (
    <Section title={t`Homework`}>
      <HomeworkList
        classId={group.id}
        report={report}
        onEdit={(editing) => setDialog({ kind: "setting", editing })}
      />
      <Row>
        <Button icon="plus" onClick={() => setDialog({ kind: "setting" })}>
          {isForAll ? t`Add a group` : t`Set homework`}
        </Button>
        {(hasGrid || report.homework.length > 0) && (
          <Button icon="calendar" onClick={() => setDialog({ kind: "holidays" })}>
            {t({ message: `Holidays`, comment: "School holidays" })}
          </Button>
        )}
        {hasGrid && (
          <Button icon="print" onClick={() => print()}>
            {t`Print`}
          </Button>
        )}
      </Row>
    </Section>
  );
  return (
    <Columns lead={hasGrid && asked}>
      {!hasGrid && asked}
      {(hasGrid || until !== undefined) && (
        <Section title={t`Homework by week`}>
          {hasGrid && <HomeworkGrid group={group} report={report} />}
          {(report.hasEarlier || until !== undefined) && (
            <Row>
              {until !== undefined && <Button onClick={() => setUntil(undefined)}>{t`Latest weeks`}</Button>}
              {hasGrid && report.hasEarlier && (
                <Button onClick={() => setUntil(oldest - 1)}>{t`Earlier weeks`}</Button>
              )}
            </Row>
          )}
        </Section>
      )}
      {dialog?.kind === "setting" && (
        <HomeworkDialog group={group} report={report} editing={dialog.editing} onClose={close} />
      )}
      {dialog?.kind === "holidays" && (
        <HolidaysDialog classId={group.id} holidays={report.holidays} onClose={close} />
      )}
    </Columns>
  );
}
