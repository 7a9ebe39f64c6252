import { plural, t } from "@lingui/core/macro";
import { useCallback, useState, type ReactNode } from "react";
import { writeListCode } from "../../../files/lists/list-code.ts";
import type { SavedList } from "../../../files/lists/saved-list.ts";
import { mathMagician } from "../../../games/mathmagician/game.ts";
import { LIST } from "../../../games/mathmagician/modes/list.ts";
import { isKeptOnServer } from "../../storage/class/list-agreements.ts";
import { showStorageFault } from "../../storage/database.ts";
import { allLists, deleteList } from "../../storage/lists.ts";
import { useStored } from "../../storage/useStored.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Chips } from "../../ui/Chips.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Dialog } from "../../ui/Dialog.tsx";

import { Row, Section } from "../../ui/Layout.tsx";
import { Maths } from "../../ui/Maths.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { TABLES } from "../../ui/times-tables.ts";
import { useDroppedFile } from "../../ui/useDroppedFile.ts";
import { Columns, TeacherPage } from "../../widgets/class/TeacherPage.tsx";
import { useBest } from "../../widgets/useBest.ts";
import { useChosenOptions } from "../../widgets/useChosenOptions.ts";
import { editFile } from "./chosen-file.ts";
import { Downloads } from "./Downloads.tsx";
import styles from "./Lists.module.css";
import { Unfinished } from "./Unfinished.tsx";
import { Uses } from "./Uses.tsx";

const GLIMPSE = 4;

function Tables(): ReactNode {
  const { changed, choose } = useChosenOptions("lists");
  const chosen = changed.tables ? changed.tables.split(",") : [];

  return (
    <Section title={t`Times tables`}>
      <Chips
        label={t`Tap the tables to practise`}
        values={TABLES}
        chosen={chosen}
        several
        onChange={(tables) => choose("tables", tables.join())}
      />
      {chosen.length > 0 && (
        <Row>
          <Uses title={t`Times tables`} source={`tables=${chosen.join()}`} />
        </Row>
      )}
    </Section>
  );
}

function Card({ saved: { id, list } }: { readonly saved: SavedList }): ReactNode {
  const [isDeleting, setDeleting] = useState(false);
  const close = (): void => setDeleting(false);
  const code = useStored(useCallback(() => writeListCode(list), [list]));
  const best = useBest(mathMagician, "list", { ...LIST, list });
  if (!code) return null;
  const { title } = list;
  const count = list.questions.length;

  return (
    <li className={styles.card}>
      <h3 dir="auto">{title}</h3>
      <p>
        {plural(count, { one: "# question", other: "# questions" })}
        {best !== undefined && " · " + t({ message: `Best ${best}`, comment: "The best score" })}
      </p>
      <p className={styles.glimpse}>
        {list.questions.slice(0, GLIMPSE).map(({ text }, index) => (
          <Maths key={index} text={text} />
        ))}
      </p>
      <Row>
        <Uses title={title} source={`list=${code}`} downloads={<Downloads list={list} />} />
        <LinkButton icon="pencil" href={`#/lists?edit=${id}`}>{t`Edit`}</LinkButton>
        <Button look="icon" icon="bin" onClick={() => setDeleting(true)}>{t`Delete`}</Button>
      </Row>
      {isDeleting && (
        <Dialog title={t`Delete ${title}?`} onClose={close}>
          <p>{t`It goes for every player on this device. Scores, replays and links that you shared keep working.`}</p>
          {isKeptOnServer(id) && (
            <p>{t`It also goes from its teacher’s account, and from their other devices.`}</p>
          )}
          <Row>
            <Button onClick={close}>{t({ message: `Keep it`, comment: "Do not delete the list" })}</Button>
            <Button
              look="danger"
              icon="bin"
              onClick={() => void deleteList(id).catch(showStorageFault)}
            >{t`Delete list`}</Button>
          </Row>
        </Dialog>
      )}
    </li>
  );
}

export function Lists(): ReactNode {
  const lists = useStored(allLists);
  useDroppedFile(editFile);
  return (
    <TeacherPage area="lists" title={t`Lists`}>
      <Columns side={<Tables />}>
        <Section title={t`Your own questions`}>
          {lists?.length === 0 && (
            <div className={styles.empty}>
              <Nib wizard />
              <p>{t`Type or paste your questions, or import a spreadsheet, a quiz or flashcards. Then play them, share them with a class, or print them.`}</p>
            </div>
          )}
          <Row>
            <LinkButton
              look={lists?.length ? "plain" : "primary"}
              icon="plus"
              href="#/lists?edit=new"
            >{t`New list`}</LinkButton>
            <FileButton icon="list" onFile={editFile}>{t`Import a file`}</FileButton>
          </Row>
          <Unfinished />
          {lists && lists.length > 0 && (
            <ul className={styles.cards}>
              {lists.map((saved) => (
                <Card key={saved.id} saved={saved} />
              ))}
            </ul>
          )}
        </Section>
      </Columns>
    </TeacherPage>
  );
}
