import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { message } from "../../../core/message.ts";
import { quote } from "../../../core/outcome.ts";
import { SOURCE_LIMITS, type Source } from "../../../files/hand-ins/sources.ts";
import { byPlace, placeInWords } from "../../../tasks/collecting.ts";
import { departureInWords } from "../../../tasks/doubts.ts";
import { collectAndKeep, type Kept } from "../../storage/collecting.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { translate } from "../../ui/language/words.ts";
import { Note, Row, Section } from "../../ui/Layout.tsx";
import { useDroppedFiles } from "../../ui/useDroppedFile.ts";
import styles from "../../widgets/class/Teacher.module.css";
import { Notes } from "./Notes.tsx";
import { ignoreRepeatedClicks } from "../../ui/repeated-clicks.ts";

interface Props {
  /** Text to collect as the page opens. */
  readonly opened?: string | undefined;
  /** The id of the task whose page this is on. */
  readonly task?: string;
}

/** One byte past the limit is enough to refuse it. */
async function sourceOf(file: File): Promise<Source> {
  return {
    name: file.name,
    content: new Uint8Array(await file.slice(0, SOURCE_LIMITS.bytes + 1).arrayBuffer()),
  };
}

function summaryOf({ handIns, added }: Kept): string {
  const only = handIns.length === 1 ? handIns[0]?.marked : undefined;
  if (only) {
    const { name, score } = only;
    return added > 0 ? t`Collected: ${name}, score ${score}.` : t`Collected before: ${name}, score ${score}.`;
  }
  if (handIns.length === 0) return t`Nothing was collected.`;
  const repeated = handIns.length - added;
  return repeated > 0
    ? t`New hand-ins: ${added}. Collected before: ${repeated}.`
    : t`New hand-ins: ${added}.`;
}

function problemsIn({ handIns, problems }: Kept, task: string | undefined): readonly string[] {
  const remarks = handIns.flatMap(({ marked, ...place }) => {
    const isStray = task !== undefined && marked.task !== task;
    const remark = isStray
      ? message("{name} handed in other work, {title}. It is kept there.", {
          name: quote(marked.name),
          title: quote(marked.label.title),
        })
      : departureInWords(marked);
    return remark ? [{ ...place, message: remark }] : [];
  });
  return [...problems, ...remarks].sort(byPlace).map(placeInWords).map(translate);
}

export function Inbox({ opened, task }: Props): ReactNode {
  const [text, setText] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const [share, setShare] = useState<number>();
  const [report, setReport] = useState<{ readonly summary?: string; readonly problems: readonly string[] }>();
  /** Files that are dropped while others are being checked wait their turn. */
  const queue = useRef(Promise.resolve());

  function take(sourcesOf: () => Promise<readonly Source[]>, onClean?: () => void): void {
    queue.current = queue.current.then(async () => {
      setReport(undefined);
      setShare(0);
      try {
        const kept = await collectAndKeep(await sourcesOf(), setShare);
        setReport({ summary: summaryOf(kept), problems: problemsIn(kept, task) });
        if (kept.problems.length === 0) onClean?.();
      } catch (error) {
        const detail = String(error);
        setReport({
          problems: [t`Nothing was collected. This browser’s storage may be full or blocked. (${detail})`],
        });
      }
      setShare(undefined);
    });
  }

  const takeFiles = (files: readonly File[]): void => take(() => Promise.all(files.map(sourceOf)));
  const takeText = (content: string): void =>
    take(
      () => Promise.resolve([{ name: "", content }]),
      () => setText((now) => (now === content ? "" : now)),
    );
  function collectPasted(): void {
    ignoreRepeatedClicks();
    // Collecting empties the box, so a slow second click must not replace its report.
    if (text) takeText(text);
    else box.current?.focus();
  }
  useDroppedFiles(takeFiles);
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (report) status.current?.scrollIntoView({ block: "center" });
  }, [report]);
  const takeOpened = useEffectEvent(takeText);
  useEffect(() => {
    if (opened) takeOpened(opened);
  }, [opened]);

  return (
    <Section
      title={t({
        message: `Collect hand-ins`,
        comment: "A hand-in is a pupil’s game, sent to the teacher as a link or file",
      })}
    >
      <label>
        <b>{t`Paste pupils’ links, or any text that holds them`}</b>
        <textarea
          ref={box}
          rows={3}
          dir="ltr"
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <Row>
        <Button look={text ? "primary" : "plain"} icon="check" onClick={collectPasted}>
          {t({ message: `Collect`, comment: "Button: read the links that pupils sent" })}
        </Button>
        <FileButton icon="list" onFiles={takeFiles}>{t`Open files`}</FileButton>
        <p
          className={styles.soft}
        >{t`Pupils’ files, or the CSV or xlsx of a form’s responses. You can drop them here too.`}</p>
      </Row>
      {share !== undefined && <progress aria-label={t`Checking hand-ins`} value={share} />}
      <div ref={status} role="status">
        {report?.summary && <Note>{report.summary}</Note>}
      </div>
      {report && <Notes alert notes={report.problems} />}
    </Section>
  );
}
