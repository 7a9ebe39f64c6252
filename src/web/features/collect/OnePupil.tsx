import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Pupil } from "../../../api/replies.ts";

import type { MarkedHandIn } from "../../../tasks/marking.ts";
import { nameKey } from "../../../tasks/names.ts";
import { withJoin, type TaskResults } from "../../../tasks/results.ts";
import { changeTask, eraseHandIns } from "../../storage/collection.ts";
import { write } from "../../storage/database.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { Form } from "../../ui/Form.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { Select } from "../../ui/Select.tsx";
import { resultsPageOf } from "../../widgets/class/addresses.ts";
import { RunTable } from "../../widgets/class/RunTable.tsx";
import { TeacherPage } from "../../widgets/class/TeacherPage.tsx";
import { showTime } from "../../widgets/run-names.ts";
import { extraTimeMark } from "../../widgets/class/time-choices.ts";

interface Props {
  readonly results: TaskResults;
  readonly pupil: Pupil;
}

function watchLabel(time: string): string {
  return t({ message: `Watch: ${time}`, comment: "A link to the replay of the game played then" });
}

function HandIns({
  results,
  pupil,
  handIns,
}: Props & { readonly handIns: readonly MarkedHandIn[] }): ReactNode {
  return (
    <RunTable
      heading={t({
        message: `Played, by their clock`,
        comment: "Column heading: when, by the clock of the pupil’s device",
      })}
      runs={handIns}
      linkTo={(one) => (
        <a href={resultsPageOf(results.id, { pupil: pupil.id, watch: one.id })}>
          {watchLabel(showTime(one.at))}
          {one.slowness > 1 && <small>{extraTimeMark(one.slowness)}</small>}
          {one.departure && <small>{t`Not as set, so it does not count`}</small>}
        </a>
      )}
    />
  );
}

export function OnePupil({ results, pupil }: Props): ReactNode {
  const handIns = results.handIns.get(pupil.id) ?? [];
  const others = results.pupils.filter(({ id }) => id !== pupil.id);
  const spellings = new Map(handIns.map(({ name }) => [nameKey(name), name]));
  spellings.delete(pupil.id);
  const pupilName = pupil.name;
  const back = resultsPageOf(results.id);

  /** Each spelling by itself, since some may count as this pupil through another task's joins. */
  async function join(names: readonly string[], to: string): Promise<undefined> {
    await write(async (writing) => {
      for (const from of names)
        await changeTask(writing, results.id, (record) => ({ joins: withJoin(record, from, to) }));
    });
    location.replace(back);
  }

  async function erase(): Promise<undefined> {
    await eraseHandIns(handIns.map(({ id }) => id));
    location.replace(back);
  }

  return (
    <TeacherPage area="results" title={pupil.name} back={{ label: results.assignment.title, href: back }}>
      <Section title={results.assignment.title}>
        {handIns.length > 0 ? (
          <HandIns results={results} pupil={pupil} handIns={handIns} />
        ) : (
          <p>{t`Nothing has been collected under this name.`}</p>
        )}
      </Section>
      {handIns.length > 0 && (
        <Row>
          {others.length > 0 && (
            <Confirm
              label={t({ message: `Join to another name`, comment: "Count two spellings as one pupil" })}
              title={t`Who is ${pupilName}?`}
              action={t({
                message: `Join`,
                context: "names",
                comment: "Button: count two spellings as one pupil",
              })}
              onSubmit={(field) => join([pupil.name, ...spellings.values()], field("to"))}
            >
              <Select
                label={t({ message: `The same pupil as`, comment: "Followed by a menu of names" })}
                name="to"
                required
                choices={[
                  { id: "", name: t`Choose a name` },
                  ...others.map(({ name }) => ({ id: name, name })),
                ]}
              />
            </Confirm>
          )}
          {[...spellings.values()].map((name) => (
            <Form
              key={name}
              action={t({
                message: `Part from ${name}`,
                comment: "Button: stop counting this spelling as the same pupil",
              })}
              look="plain"
              onSubmit={() => join([name], name)}
            />
          ))}
          <Confirm
            label={t`Erase`}
            icon="bin"
            title={t`Erase the hand-ins of ${pupilName}?`}
            action={t({ message: `Erase them`, comment: "They are hand-ins" })}
            isGrave
            onSubmit={erase}
          >
            <p>{t`Only those for this work are erased.`}</p>
          </Confirm>
        </Row>
      )}
    </TeacherPage>
  );
}
