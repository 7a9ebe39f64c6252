import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import { ASKING_WORLDS } from "../../../arithmetic/syllabus/steps.ts";
import { BIT_WORLDS } from "../../../arithmetic/computing/steps/worlds.ts";
import { writeListCode } from "../../../files/lists/list-code.ts";
import { allLists } from "../../storage/lists.ts";
import { useStored } from "../../storage/useStored.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Chips } from "../../ui/Chips.tsx";
import { isolated } from "../../ui/language/intl.ts";
import { translate } from "../../ui/language/words.ts";
import { Note, Row, Section } from "../../ui/Layout.tsx";
import { TABLES } from "../../ui/times-tables.ts";
import { Columns, TeacherPage } from "../../widgets/class/TeacherPage.tsx";
import { writeAddress, type Options } from "./parts/options.ts";

/** Numbers come first, as they do in school. */
const WORLDS = [...ASKING_WORLDS.slice(BIT_WORLDS.length), ...BIT_WORLDS];

async function listCodes(): Promise<readonly { id: string; title: string; code: string }[]> {
  const lists = await allLists();
  return Promise.all(
    lists.map(async ({ id, list }) => ({ id, title: list.title, code: await writeListCode(list) })),
  );
}

/** For an address that names no questions. */
export function Chooser({ options }: { readonly options: Options }): ReactNode {
  const [tables, setTables] = useState<readonly string[]>(["2", "5", "10"]);
  const [step, setStep] = useState(WORLDS[0]?.steps[0]?.id ?? "");
  const lists = useStored(listCodes);
  const addressOf = (source: Record<string, string>): string =>
    writeAddress({ options, source: new URLSearchParams(source) });
  const side = (
    <>
      <Section title={t`Your own questions`}>
        <Row>
          {lists?.map(({ id, title, code }) => (
            <LinkButton key={id} icon="film" href={addressOf({ list: code })}>
              {isolated(title)}
            </LinkButton>
          ))}
          <LinkButton icon="plus" href="#/lists?edit=new">{t`New list`}</LinkButton>
        </Row>
      </Section>
      <Section title={t({ message: `Memory`, comment: "Heading for a memory game" })}>
        <Row>
          <LinkButton icon="film" href="#/board?play=memory">{t`Simon for the whole room`}</LinkButton>
        </Row>
      </Section>
    </>
  );
  return (
    <TeacherPage
      area="whiteboard"
      title={t({ message: `Whiteboard`, comment: "The page for a classroom’s big screen" })}
    >
      <Note>{t`Put questions on the big screen, for the whole class or for two teams.`}</Note>
      <Columns side={side}>
        <Section title={t`Times tables`}>
          <Chips
            label={t`Tap the tables to practise`}
            values={TABLES}
            chosen={tables}
            several
            onChange={(chosen) => chosen.length > 0 && setTables(chosen)}
          />
          <Row>
            <LinkButton
              look="primary"
              icon="film"
              href={addressOf({ tables: tables.join() })}
            >{t`Show these tables`}</LinkButton>
          </Row>
        </Section>
        <Section title={t`A step of a path`}>
          <Row>
            <select
              aria-label={t({ message: `Step`, comment: "One lesson of a path" })}
              value={step}
              onChange={({ target }) => setStep(target.value)}
            >
              {WORLDS.map(({ id, topic, steps }) => (
                <optgroup key={id} label={translate(topic)}>
                  {steps.map((one) => (
                    <option key={one.id} value={one.id}>
                      {translate(one.title)}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
            <LinkButton icon="film" href={addressOf({ step })}>{t`Show this step`}</LinkButton>
          </Row>
        </Section>
      </Columns>
    </TeacherPage>
  );
}
