import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { TaskResults } from "../../../tasks/results.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { resultsPageOf, SET_BY_LINK_PAGE } from "../../widgets/class/addresses.ts";
import styles from "../../widgets/class/Teacher.module.css";
import { AssignmentResults } from "../../widgets/class/AssignmentResults.tsx";
import { Columns, TeacherPage } from "../../widgets/class/TeacherPage.tsx";
import { GiveLink } from "./GiveLink.tsx";
import { Inbox } from "./Inbox.tsx";
import { MarkbookButton } from "./MarkbookButton.tsx";
import { TaskNotes } from "./TaskNotes.tsx";
import { collectedStateNames } from "../../widgets/class/markbook.ts";
import { MyClasses } from "./MyClasses.tsx";
import { RemoteScope } from "../../storage/class/remote.tsx";
import { isOnClassServer } from "../../ui/class-server.ts";

const UNFOLDED = 2;

function HowItWorks(): ReactNode {
  return (
    <ol className={styles.steps}>
      <li>{t`Choose what your pupils will play, and give them its link.`}</li>
      <li>{t`Each pupil plays, and sends a link back. Nobody needs an account.`}</li>
      <li>{t`Open or paste their links here, to see who has done it and what they missed.`}</li>
    </ol>
  );
}

function SmallPrint(): ReactNode {
  return (
    <p className={styles.soft}>
      <Trans>
        A hand-in proves its score, but not who played it or when. All of this is kept only in this browser,
        and in its <a href="#/settings">backup</a>.
      </Trans>{" "}
      {!isOnClassServer() && (
        <Trans>
          For sign-in cards, homework and live games, start the arcade with{" "}
          <code dir="ltr">nibble classroom</code>.
        </Trans>
      )}
    </p>
  );
}

export function AllTasks({
  all,
  opened,
}: {
  readonly all: readonly TaskResults[];
  readonly opened: string | undefined;
}): ReactNode {
  return (
    <TeacherPage area="results" title={t`Results`}>
      {isOnClassServer() && (
        <RemoteScope>
          <MyClasses />
        </RemoteScope>
      )}
      <Columns
        side={
          <div className={styles.unprinted}>
            <Inbox opened={opened} />
            <Row>
              <GiveLink />
            </Row>
            <SmallPrint />
          </div>
        }
      >
        <Section title={t({ message: `Work set by link`, comment: "A heading" })}>
          {all.length === 0 && <HowItWorks />}
          <div className={styles.unprinted}>
            <Row>
              <LinkButton
                look={isOnClassServer() ? "plain" : "primary"}
                icon="plus"
                href={SET_BY_LINK_PAGE}
              >{t`Set work`}</LinkButton>
              {all.length > 0 && <MarkbookButton tasks={all} />}
            </Row>
          </div>
          {all.map((results, index) => (
            <AssignmentResults
              states={collectedStateNames()}
              key={results.id}
              group={results}
              assignment={results.assignment}
              isOpen={index < UNFOLDED}
            >
              <div className={styles.unprinted}>
                <TaskNotes results={results} />
                <Row>
                  <LinkButton icon="chart" href={resultsPageOf(results.id)}>{t`Open this work`}</LinkButton>
                </Row>
              </div>
            </AssignmentResults>
          ))}
        </Section>
      </Columns>
    </TeacherPage>
  );
}
