import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Card, Dashboard } from "../../../api/replies.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { classApi } from "../../storage/class/teacher-api.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { titleOf } from "../../widgets/assignment-words.ts";
import { pupilPageOf } from "../../widgets/class/addresses.ts";
import { showPercent } from "../../widgets/class/percent.ts";
import styles from "../../widgets/class/Teacher.module.css";
import { Columns } from "../../widgets/class/TeacherPage.tsx";
import { showTime } from "../../widgets/run-names.ts";
import { ClassTools } from "./ClassTools.tsx";

function PupilTable({ group }: { readonly group: Dashboard }): ReactNode {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t`Pupil`}</th>
          <th scope="col">
            {t({ message: `Last game`, comment: "A column heading: the latest game played" })}
          </th>
          <th scope="col">
            {t({
              message: `Recent accuracy`,
              comment: "A column heading: the share of recent answers that were right",
            })}
          </th>
        </tr>
      </thead>
      <tbody>
        {group.pupils.map(({ id, name, number, latest, accuracy }) => (
          <tr key={id}>
            <th scope="row">
              <a href={pupilPageOf(group.id, id)}>
                {number} <bdi>{name}</bdi>
              </a>
            </th>
            <td>
              {latest
                ? `${titleOf(latest.game, latest.mode)}, ${latest.score}`
                : t({ message: `None yet`, comment: "No games have been played." })}
              {latest && <small>{showTime(latest.at)}</small>}
            </td>
            <td>{showPercent(accuracy)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  readonly group: Dashboard;
  readonly onAdd: () => void;
  readonly onCards: (cards: readonly Card[]) => void;
}

export function Pupils({ group, onAdd, onCards }: Props): ReactNode {
  const change = useChange();
  return (
    <Columns side={<ClassTools group={group} />}>
      <Section title={t`Pupils`}>
        <Row>
          <Button icon="plus" onClick={onAdd}>{t`Add pupils`}</Button>
          <Confirm
            label={t`New cards for all`}
            icon="print"
            title={t`New cards for the whole class?`}
            action={t`Make new cards`}
            isGrave
            onSubmit={() =>
              change(
                classApi.cards.$post({
                  param: { class: group.id },
                  json: { pupils: group.pupils.map((pupil) => pupil.id), awaitsPrinting: true },
                }),
                ({ pupils }) => onCards(pupils),
              )
            }
          >
            <p>
              {t`The old cards stop working, and everyone signs in again. No result is lost. For one lost card, open that pupil instead.`}
            </p>
          </Confirm>
        </Row>
        <PupilTable group={group} />
      </Section>
    </Columns>
  );
}
