import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState, type ReactNode } from "react";
import type { Card, Dashboard } from "../../../api/replies.ts";
import { ask } from "../../storage/class/client.ts";
import { useRemote } from "../../storage/class/remote.tsx";
import { classApi } from "../../storage/class/teacher-api.ts";
import { Button } from "../../ui/Button.tsx";
import { Note, Row } from "../../ui/Layout.tsx";
import { setWorkPageOf } from "../../widgets/class/addresses.ts";
import { Columns, TeacherPage } from "../../widgets/class/TeacherPage.tsx";
import { WhileSignedIn } from "../../widgets/class/TeacherSignIn.tsx";
import { AddPupils } from "./AddPupils.tsx";
import { Cards } from "./Cards.tsx";
import styles from "./ClassPage.module.css";
import { ClassProgress } from "./ClassProgress.tsx";
import { ClassTabs, type Tab } from "./ClassTabs.tsx";
import { ClassTools } from "./ClassTools.tsx";
import { FirstSteps } from "./FirstSteps.tsx";
import { Homework } from "./Homework.tsx";
import { LiveButton } from "./live/LiveButton.tsx";
import { MissingCards } from "./MissingCards.tsx";
import { Pupils } from "./Pupils.tsx";
import { Today } from "./Today.tsx";

const POLL = 3000;
const ASSIGNMENTS = { atATime: 10, most: 500 };

/** What takes the tabs' place. */
type Subpage = { readonly kind: "adding" } | { readonly kind: "cards"; readonly cards: readonly Card[] };

interface Props {
  readonly group: Dashboard;
  readonly firstTab: Tab;
  /** Why it is not up to date. */
  readonly problem: string | undefined;
  readonly onShowOlder: () => void;
}

function ClassOf({ group, firstTab, problem, onShowOlder }: Props): ReactNode {
  const [tab, setTab] = useState(firstTab);
  const [subpage, setSubpage] = useState<Subpage>();
  const back = (): void => setSubpage(undefined);
  const showCards = (cards: readonly Card[]): void => setSubpage({ kind: "cards", cards });
  if (subpage?.kind === "cards") return <Cards group={group} cards={subpage.cards} onDone={back} />;

  const { id, name, code } = group;
  const page = {
    area: "classes",
    classId: id,
    title: name,
    back: { label: t`My classes`, href: "#/teacher" },
  } as const;
  const isEmpty = group.pupils.length === 0;
  if (subpage || isEmpty)
    return (
      <TeacherPage key="adding" {...page}>
        <MissingCards group={group} onMade={showCards} />
        <Columns
          side={
            isEmpty && (
              <>
                <FirstSteps step="pupils" />
                <ClassTools group={group} />
              </>
            )
          }
        >
          <AddPupils group={group} onAdded={showCards} onCancel={isEmpty ? undefined : back} />
        </Columns>
      </TeacherPage>
    );

  const hasOlder = group.hasOlder && group.assignments.length < ASSIGNMENTS.most;
  const needsCards = group.pupils.some(({ lacksCard }) => lacksCard);
  const classCode = (
    <p className={styles.code}>
      <Trans>
        Class code <b dir="ltr">{code}</b>
      </Trans>
    </p>
  );
  return (
    <TeacherPage {...page} tool={classCode}>
      {problem && (
        <Note alert>
          {t({
            message: `This page is not up to date. ${problem}`,
            comment: "The problem is a whole sentence.",
          })}
        </Note>
      )}
      <MissingCards group={group} onMade={showCards} />
      <div className={styles.toolbar}>
        <ClassTabs classId={id} name={name} current={tab} onChoose={setTab} />
        <Row>
          <Button
            look={needsCards ? "plain" : "primary"}
            icon="plus"
            onClick={() => location.assign(setWorkPageOf(id))}
          >
            {t`Set work`}
          </Button>
          <LiveButton group={group} />
        </Row>
      </div>
      {tab === "today" && <Today group={group} onShowOlder={hasOlder ? onShowOlder : undefined} />}
      {tab === "homework" && <Homework group={group} />}
      {tab === "progress" && <ClassProgress group={group} />}
      {tab === "pupils" && (
        <Pupils group={group} onAdd={() => setSubpage({ kind: "adding" })} onCards={showCards} />
      )}
    </TeacherPage>
  );
}

export function ClassPage({ id, tab }: { readonly id: string; readonly tab: Tab }): ReactNode {
  const [shown, setShown] = useState(ASSIGNMENTS.atATime);
  const remote = useRemote(
    `dashboard/${shown}`,
    () => ask(classApi.$get({ param: { class: id }, query: { assignments: String(shown) } })),
    POLL,
  );
  const showOlder = (): void => setShown(Math.min(ASSIGNMENTS.most, shown + ASSIGNMENTS.atATime));
  return (
    <WhileSignedIn remote={remote}>
      {(group) => (
        <ClassOf group={group} firstTab={tab} problem={remote.failure?.problem} onShowOlder={showOlder} />
      )}
    </WhileSignedIn>
  );
}
