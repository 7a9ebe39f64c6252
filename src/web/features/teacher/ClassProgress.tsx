import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Dashboard } from "../../../api/replies.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { classApi } from "../../storage/class/teacher-api.ts";
import { Form } from "../../ui/Form.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { downloadMarkbook } from "../../widgets/class/markbook.ts";
import { ClassSlips, MissedQuestions } from "../../widgets/class/Misses.tsx";
import styles from "../../widgets/class/Teacher.module.css";
import { Columns } from "../../widgets/class/TeacherPage.tsx";
import { Facts } from "./Facts.tsx";
import { Places } from "./Places.tsx";
import { downloadResults, fetchResults } from "./results-csv.ts";

interface Props {
  readonly group: Dashboard;
}

function Spreadsheets({ group }: Props): ReactNode {
  const change = useChange();
  return (
    <div className={styles.unprinted}>
      <Section title={t`Spreadsheets`}>
        <Row>
          <Form
            action={t`Results as CSV`}
            icon="download"
            look="plain"
            onSubmit={() => change(fetchResults(group), (csv) => downloadResults(group, csv))}
          />
          <Form
            action={t({
              message: `Markbook`,
              comment: "A button that downloads a table of each pupil’s marks",
            })}
            icon="download"
            look="plain"
            onSubmit={() => change(classApi.markbook.$get({ param: { class: group.id } }), downloadMarkbook)}
          />
        </Row>
      </Section>
    </div>
  );
}

export function ClassProgress({ group }: Props): ReactNode {
  return (
    <Columns
      lead={<Spreadsheets group={group} />}
      side={
        <>
          <ClassSlips group={group} />
          <Places group={group} />
        </>
      }
    >
      <Facts group={group} />
      <MissedQuestions group={group} />
    </Columns>
  );
}
