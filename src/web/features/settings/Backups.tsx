import { plural, t } from "@lingui/core/macro";
import { useRef, useState, type ReactNode } from "react";
import { allOf, message } from "../../../core/message.ts";
import { accept, refuse, type Outcome } from "../../../core/outcome.ts";
import { nameOrGuest } from "../../../files/profile.ts";
import { writeRunsCsv } from "../../../files/runs-csv.ts";
import type { PossibleTwins } from "../../storage/arrivals.ts";
import { downloadBackup, fileName, gather, type Gathered } from "../../storage/backups.ts";
import type { OnProgress } from "../../storage/yielding.ts";
import { joinProfiles } from "../../storage/joining.ts";
import { restoreBackup } from "../../storage/restoring.ts";
import { askToPersist } from "../../storage/saving.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { download } from "../../ui/download.ts";
import { translate } from "../../ui/language/words.ts";
import { Note, Row, Section } from "../../ui/Layout.tsx";
import { useDroppedFile } from "../../ui/useDroppedFile.ts";
import styles from "./Backups.module.css";

type Job = (onProgress: OnProgress) => Promise<Outcome<string>>;

function downloaded({ backup, damaged }: Gathered): Outcome<string> {
  const [games, players, lists] = [backup.runs.length, backup.profiles.length, backup.lists?.length ?? 0];
  const sentences = [
    lists > 0
      ? t`Downloaded ${plural(games, { one: `# game`, other: `# games` })} of ${plural(players, { one: `# player`, other: `# players` })}, and ${plural(lists, { one: `# list`, other: `# lists` })}.`
      : t`Downloaded ${plural(games, { one: `# game`, other: `# games` })} of ${plural(players, { one: `# player`, other: `# players` })}.`,
  ];
  if (damaged > 0)
    sentences.push(
      plural(damaged, {
        one: `# damaged game had to be left out.`,
        other: `# damaged games had to be left out.`,
      }),
    );
  return accept(sentences.join(" "));
}

const backUp: Job = async (onProgress) => downloaded(await downloadBackup(onProgress));

const exportCsv: Job = async (onProgress) => {
  const gathered = await gather(onProgress);
  download(fileName("runs", "csv"), [writeRunsCsv(gathered.backup, translate)], "text/csv");
  return downloaded({ ...gathered, backup: { ...gathered.backup, lists: [] } });
};

function restore(file: File, onTwins: (twins: readonly PossibleTwins[]) => void): Job {
  return async (onProgress) => {
    const restored = await restoreBackup(file, onProgress);
    if (!restored.ok) return refuse(message("{problem} Nothing was changed.", { problem: restored.problem }));
    askToPersist();
    const { added, known, lists, handIns, others, possibleTwins } = restored.value;
    onTwins(possibleTwins);
    const sentences = [plural(added, { one: `Restored # game.`, other: `Restored # games.` })];
    if (known > 0)
      sentences.push(plural(known, { one: `# was here already.`, other: `# were here already.` }));
    if (lists > 0) sentences.push(plural(lists, { one: `Added # list.`, other: `Added # lists.` }));
    if (handIns > 0) sentences.push(plural(handIns, { one: `Added # hand-in.`, other: `Added # hand-ins.` }));
    const players = translate(allOf(others.map(nameOrGuest)));
    if (others.length > 0)
      sentences.push(
        t({
          message: `To see those of ${players}, change player at the top.`,
          comment: "“Those” are restored games",
        }),
      );
    return accept(sentences.join(" "));
  };
}

function questionAbout({ kept, other }: PossibleTwins): string {
  const [name, newName] = [kept.name, other.name];
  return newName === ""
    ? t`Did ${name} play the guest’s other games too? If so, they can be joined for good.`
    : t`There were two players called ${name}, so one is now ${newName}. If they are the same person, they can be joined for good.`;
}

function joinLabel({ kept: { name }, other }: PossibleTwins): string {
  const otherName = translate(nameOrGuest(other));
  return t({ message: `Join ${otherName} to ${name}`, comment: "Merges two players" });
}

export function Backups(): ReactNode {
  const [progress, setProgress] = useState<number>();
  const [outcome, setOutcome] = useState<Outcome<string>>();
  const [possibleTwins, setPossibleTwins] = useState<readonly PossibleTwins[]>([]);
  const status = useRef<HTMLDivElement>(null);

  function run(job: Job): void {
    if (progress !== undefined) return;
    setOutcome(undefined);
    setProgress(0);
    job(setProgress)
      .then(setOutcome, (error: unknown) =>
        setOutcome(
          refuse(message("That did not work, and nothing was changed. ({cause})", { cause: String(error) })),
        ),
      )
      .finally(() => setProgress(undefined));
  }

  function join({ kept, other }: PossibleTwins): void {
    run(async () => {
      await joinProfiles(other.id, kept);
      setPossibleTwins((all) => all.filter((twins) => ![twins.kept.id, twins.other.id].includes(other.id)));
      // The button that had the focus is about to go.
      status.current?.focus();
      const { name } = kept;
      return accept(t`Joined. The games, pins and settings of both now belong to ${name}.`);
    });
  }

  const restoreFrom = (file: File): void => run(restore(file, setPossibleTwins));
  useDroppedFile(restoreFrom);

  return (
    <Section title={t`Backup`}>
      <p>
        {t`Players, games, lists and collected hand-ins are kept only in this browser, and browsers may clear them: Safari does after seven days away. A backup is one file with everything. Restoring adds what is missing, and removes nothing.`}
      </p>
      <Row>
        <Button look="primary" icon="download" onClick={() => run(backUp)}>
          {t`Download backup`}
        </Button>
        <FileButton icon="restart" onFile={restoreFrom}>
          {t`Restore backup`}
        </FileButton>
        <Button icon="chart" onClick={() => run(exportCsv)}>
          {t`Export games as CSV`}
        </Button>
      </Row>
      {progress !== undefined && <progress aria-label={t`Checking games`} value={progress} />}
      <div className={styles.status} role="status" ref={status} tabIndex={-1}>
        {outcome?.ok && <Note>{outcome.value}</Note>}
        {possibleTwins.map((twins) => (
          <Row key={`${twins.kept.id} ${twins.other.id}`}>
            <p>{questionAbout(twins)}</p>
            <Button onClick={() => join(twins)}>{joinLabel(twins)}</Button>
          </Row>
        ))}
      </div>
      {outcome && !outcome.ok && <Note alert>{translate(outcome.problem)}</Note>}
    </Section>
  );
}
