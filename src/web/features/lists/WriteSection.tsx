import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { LIST_LIMITS } from "../../../arithmetic/question-list.ts";
import { Chips } from "../../ui/Chips.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { TABLES } from "../../ui/times-tables.ts";
import styles from "./Editor.module.css";
import { tablesIn, withTables } from "./table-lines.ts";
import type { TypedList } from "./typed-list.ts";

function example(): string {
  const inWords = t({
    message: `Capital of France = Paris`,
    comment: "An example line of a list. Keep the = sign",
  });
  const withChoices = t({
    message: `Which is prime? [6 | 7 | 9] = 7`,
    comment: "An example line of a list. Keep all from [ onwards as it is",
  });
  return ["7 x 8", "1/2 + 1/4", "? + 4 = 10", "25% of 80", inWords, withChoices].join("\n");
}

interface Props {
  readonly draft: TypedList;
  readonly onChange: (changes: Partial<TypedList>) => void;
  readonly onFile: (file: File) => void;
}

export function WriteSection({ draft, onChange, onFile }: Props): ReactNode {
  const choices = "[6 | 7 | 9]";
  return (
    <Section title={t({ message: `Write`, comment: "Heading of the part where questions are typed" })}>
      <label>
        <b>{t({ message: `Title`, comment: "Of a list or a piece of work" })}</b>
        <input
          value={draft.title}
          maxLength={LIST_LIMITS.title}
          dir="auto"
          onChange={({ target }) => onChange({ title: target.value })}
        />
      </label>
      <label>
        <b>{t`Questions, one on each line`}</b>
        <textarea
          className={styles.text}
          rows={9}
          wrap="off"
          value={draft.text}
          placeholder={example()}
          dir="auto"
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => onChange({ text: target.value })}
        />
      </label>
      <p className={styles.hint}>
        {t({
          message: `Sums are worked out for you. After a question in words, put = and its answer. Choices go before that, as ${choices}.`,
          comment: "The choices are an example, as [6 | 7 | 9]",
        })}
      </p>
      <Chips
        label={t`Add times tables`}
        values={TABLES}
        chosen={tablesIn(draft.text)}
        several
        onChange={(tables) => onChange({ text: withTables(draft.text, tables) })}
      />
      <Row>
        <FileButton icon="list" onFile={onFile}>{t`Import a file`}</FileButton>
      </Row>
    </Section>
  );
}
