import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Fact } from "../../../learning/facts.ts";
import type { TaskResults } from "../../../tasks/results.ts";
import { eraseTask } from "../../storage/collection.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { SetWorkLink } from "../../ui/HandOut.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { MissedFacts, practiceOf } from "../../widgets/class/MissedFacts.tsx";
import { ClassSlips, MissedQuestions } from "../../widgets/class/Misses.tsx";
import { RESULTS_PAGE } from "../../widgets/class/addresses.ts";
import { linksPageOf } from "../../widgets/class/links-page.ts";
import styles from "../../widgets/class/Teacher.module.css";
import { AssignmentResults } from "../../widgets/class/AssignmentResults.tsx";
import { Columns, TeacherPage } from "../../widgets/class/TeacherPage.tsx";
import { ClassList } from "./ClassList.tsx";
import { GiveLink } from "./GiveLink.tsx";
import { Inbox } from "./Inbox.tsx";
import { MarkbookButton } from "./MarkbookButton.tsx";
import { TaskNotes } from "./TaskNotes.tsx";
import { collectedStateNames } from "../../widgets/class/markbook.ts";

function practiceLink(facts: readonly Fact[]): ReactNode {
  const { game, options } = practiceOf(facts);
  return <SetWorkLink hash={`#/${game}?${options}`} />;
}

export function OneTask({
  results,
  all,
}: {
  readonly results: TaskResults;
  readonly all: readonly TaskResults[];
}): ReactNode {
  const { id, known, assignment, facts } = results;
  const { title } = assignment;

  async function erase(): Promise<undefined> {
    await eraseTask(id);
    location.replace(RESULTS_PAGE);
  }

  const side = (
    <div className={styles.unprinted}>
      <Inbox task={id} />
      <Row>
        <GiveLink task={id} />
        <Confirm
          label={t`Erase`}
          icon="bin"
          title={t`Erase ${title}?`}
          action={t({ message: `Erase it`, comment: "It is a task" })}
          isGrave
          onSubmit={erase}
        >
          <p>{t`The work, its class list and its hand-ins leave this device. Links that you gave out still work.`}</p>
        </Confirm>
      </Row>
    </div>
  );

  return (
    <TeacherPage area="results" title={title} back={{ label: t`Results`, href: RESULTS_PAGE }}>
      <Columns side={side}>
        <Section title={t`Results`}>
          <AssignmentResults states={collectedStateNames()} group={results} assignment={assignment} isOpen />
          <TaskNotes results={results} />
          <div className={styles.unprinted}>
            <Row>
              {known && (
                <LinkButton icon="copy" href={linksPageOf(known)}>
                  {t({ message: `Links`, comment: "Button: show the task’s links" })}
                </LinkButton>
              )}
              <ClassList results={results} all={all} />
              <MarkbookButton tasks={[results]} />
            </Row>
          </div>
        </Section>
        <MissedQuestions group={results} />
        <ClassSlips group={results} />
        {facts.length > 0 && (
          <MissedFacts
            group={results}
            forWorst={(worst) => <Row>{practiceLink(worst)}</Row>}
            forOne={(fact, _, close) => (
              <Row>
                {practiceLink([fact])}
                <Button icon="close" onClick={close}>{t`Close`}</Button>
              </Row>
            )}
          />
        )}
      </Columns>
    </TeacherPage>
  );
}
