import { t } from "@lingui/core/macro";
import { useMemo, useState, type ReactNode } from "react";
import type { Card, PupilRecord } from "../../../api/replies.ts";
import { absorb, newLearner, type Learner } from "../../../learning/learner.ts";
import { timeOf } from "../../storage/calendar.ts";
import { ask } from "../../storage/class/client.ts";
import { useRemote } from "../../storage/class/remote.tsx";
import { pupilApi, useTeacher } from "../../storage/class/teacher-api.ts";
import { Section } from "../../ui/Layout.tsx";
import { classPageOf, pupilPageOf } from "../../widgets/class/addresses.ts";
import styles from "../../widgets/class/Teacher.module.css";
import { Columns, TeacherPage } from "../../widgets/class/TeacherPage.tsx";
import { knowledgeFrom } from "../../widgets/progress/knowledge.ts";
import { Report } from "../../widgets/progress/Report.tsx";
import { NotReady, WhileSignedIn } from "../../widgets/class/TeacherSignIn.tsx";
import { Cards } from "./Cards.tsx";
import { PupilRuns } from "./PupilRuns.tsx";
import { PupilTools } from "./PupilTools.tsx";

const POLL = 15_000;

function learnerFrom(runs: PupilRecord["runs"]): Learner {
  const learner = newLearner();
  for (const run of runs.toReversed())
    absorb(learner, { ...run, duration: run.activeTime ?? run.duration, time: timeOf(new Date(run.at)) });
  return learner;
}

function PupilOf({ classId, pupil }: { readonly classId: string; readonly pupil: PupilRecord }): ReactNode {
  const teacher = useTeacher();
  const classes = teacher.value?.classes ?? [];
  const group = classes.find((one) => one.id === classId);
  const [cards, setCards] = useState<readonly Card[]>();
  const knowledge = useMemo(() => knowledgeFrom(learnerFrom(pupil.runs)), [pupil]);
  if (!group) return <NotReady failure={teacher.failure} />;
  if (cards) return <Cards group={group} cards={cards} onDone={() => setCards(undefined)} />;

  const hasPlayed = pupil.runs.length > 0;
  const runs = (
    <Section title={t({ message: `Games played`, comment: "A heading: the games that a pupil has played" })}>
      <PupilRuns runs={pupil.runs} here={pupilPageOf(classId, pupil.id)} />
    </Section>
  );
  const upkeep = (
    <div className={styles.unprinted}>
      {hasPlayed && runs}
      <Section
        title={t({ message: `This pupil`, comment: "A heading, above buttons such as Rename and Erase" })}
      >
        <PupilTools
          classId={classId}
          pupil={pupil}
          otherClasses={classes.filter((other) => other !== group)}
          onCards={setCards}
        />
      </Section>
    </div>
  );
  return (
    <TeacherPage
      area="classes"
      classId={classId}
      title={pupil.name}
      back={{ label: group.name, href: classPageOf(classId) }}
    >
      <Columns lead={upkeep}>{hasPlayed ? <Report knowledge={knowledge} name={pupil.name} /> : runs}</Columns>
    </TeacherPage>
  );
}

export function PupilPage({ classId, id }: { readonly classId: string; readonly id: string }): ReactNode {
  const remote = useRemote("pupil", () => ask(pupilApi.$get({ param: { class: classId, pupil: id } })), POLL);
  return (
    <WhileSignedIn remote={remote}>{(pupil) => <PupilOf classId={classId} pupil={pupil} />}</WhileSignedIn>
  );
}
