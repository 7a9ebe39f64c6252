import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { readLabel } from "../../../files/hand-ins/label.ts";
import { findRun } from "../../storage/history.ts";
import { verifiedRun } from "../../storage/verified-run.ts";
import { translate } from "../../ui/language/words.ts";
import { Section } from "../../ui/Layout.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { Page } from "../../widgets/Page.tsx";
import { boardName, showTime } from "../../widgets/run-names.ts";
import { HandInForm } from "./HandInForm.tsx";

/** For a game in the player's history. */
export async function handInPage(query: URLSearchParams): Promise<ReactNode> {
  const title = t`That game cannot be handed in`;
  const id = query.get("run") ?? "";
  const [run, record] = await Promise.all([verifiedRun(id), findRun(id)]);
  if (!run.ok) return <Problem title={title} problem={translate(run.problem)} />;
  const task = readLabel(new URLSearchParams(record?.task));
  if (!task.ok) return <Problem title={title} problem={t`It was not played from a teacher’s link.`} />;
  const { replay } = run.value;
  const { score } = replay.result;
  return (
    <Page
      title={t({ message: `Hand in`, comment: "Give work to the teacher" })}
      back={{ label: t`Scores`, href: "#/scores" }}
    >
      <Section title={task.value.title}>
        <p>{[t`Score ${score}`, boardName(replay), showTime(replay.startedAt)].join(" · ")}</p>
        <HandInForm task={task.value} replayOf={() => replay} />
      </Section>
    </Page>
  );
}
