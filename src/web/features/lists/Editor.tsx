import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { SavedList } from "../../../files/lists/saved-list.ts";
import { Button } from "../../ui/Button.tsx";
import { translate } from "../../ui/language/words.ts";
import { Note, Row, Section } from "../../ui/Layout.tsx";
import { Page } from "../../widgets/Page.tsx";
import type { DraftSlot } from "./drafts.ts";
import styles from "./Editor.module.css";
import { badRowsIn, FileSection } from "./FileSection.tsx";
import { Preview } from "./Preview.tsx";
import { UpdateSwitch } from "./UpdateSwitch.tsx";
import { useListEditing } from "./useListEditing.ts";
import { WriteSection } from "./WriteSection.tsx";

interface Props {
  readonly slot: DraftSlot;
  readonly saved: SavedList | undefined;
}

/** Nothing is saved until the player has seen how the questions were understood. */
export function Editor({ slot, saved }: Props): ReactNode {
  const [isResumed] = useState(slot.current() !== undefined);
  const { draft, change, preview, imported, importFile, chooseColumns, save, failure, leave } =
    useListEditing(slot, saved);
  const { file } = draft;
  const isLeavingOut = [preview?.ok ? preview.value : undefined, imported.reading].some(
    (one) => one && badRowsIn(one) > 0,
  );
  const [typedTable] = preview?.ok ? preview.value.tables : [];
  const hasColumns =
    typedTable &&
    !file &&
    (typedTable.doubt !== undefined || (typedTable.columns.length > 1 && !typedTable.isFixed));
  return (
    <Page title={saved ? t`Edit list` : t`New list`}>
      {isResumed && <Note>{t`Here is what you typed and did not save. “Discard changes” drops it.`}</Note>}
      {imported.refusal && <Note alert>{imported.refusal}</Note>}
      {file && imported.reading && (
        <FileSection file={file} reading={imported.reading} onInstruct={imported.instruct} />
      )}
      <div className={styles.halves}>
        <WriteSection draft={draft} onChange={change} onFile={(chosen) => void importFile(chosen)} />
        <Section title={t({ message: `Preview`, comment: "A heading (noun)" })}>
          {preview &&
            (preview.ok ? (
              <Preview reading={preview.value} />
            ) : (
              <Note alert>{translate(preview.problem)}</Note>
            ))}
          {hasColumns && (
            <Row>
              <Button onClick={() => void chooseColumns()}>{t`Choose columns`}</Button>
            </Row>
          )}
          {!saved && imported.reading && (
            <UpdateSwitch
              draft={draft}
              reading={imported.reading}
              onChange={(earlier) => change({ earlier })}
            />
          )}
          {failure && <Note alert>{failure}</Note>}
          <Row>
            <Button look="primary" icon="check" onClick={save}>
              {isLeavingOut
                ? t({
                    message: `Save the good ones`,
                    comment: "Button: save the questions that have no mistake",
                  })
                : t`Save list`}
            </Button>
            <Button onClick={leave}>{t`Discard changes`}</Button>
          </Row>
        </Section>
      </div>
    </Page>
  );
}
