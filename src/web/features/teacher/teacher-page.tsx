import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { verify } from "../../../core/verify.ts";
import { GAMES } from "../../../games/list.ts";
import { DownloadButton } from "../../play/frame/RunButtons.tsx";
import { ask } from "../../storage/class/client.ts";
import { RemoteScope } from "../../storage/class/remote.tsx";
import { LinkButton } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { NoServer } from "../../widgets/NoServer.tsx";
import { showTime } from "../../widgets/run-names.ts";
import { watchPage } from "../../widgets/watch-page.tsx";
import { NewAccount, NewPassword } from "./Account.tsx";
import { Classes } from "./Classes.tsx";
import { ClassPage } from "./ClassPage.tsx";
import { PupilPage } from "./PupilPage.tsx";
import { pupilApi } from "../../storage/class/teacher-api.ts";
import { tabNamed } from "./ClassTabs.tsx";
import { idIn, pupilPageOf, RESULTS_PAGE } from "../../widgets/class/addresses.ts";
import { hasClassServer } from "../../widgets/class/has-server.ts";

async function runPage(classId: string, pupil: string, run: string): Promise<ReactNode> {
  const back = pupilPageOf(classId, pupil);
  const reply = await ask(pupilApi.runs[":run"].$get({ param: { class: classId, pupil, run } }));
  if (!reply.ok)
    return (
      <Problem title={t`That replay cannot be shown`} problem={reply.problem}>
        <LinkButton href={back}>{t`Back to the pupil`}</LinkButton>
      </Problem>
    );
  return watchPage(
    verify(GAMES, reply.value),
    ({ startedAt }) => showTime(startedAt),
    (replay) => <DownloadButton replay={replay} />,
    back,
  );
}

async function pageFor(query: URLSearchParams): Promise<ReactNode> {
  const first = idIn(query, "invitation");
  if (first) return <NewAccount token={first} route="first" />;
  const join = idIn(query, "join");
  if (join) return <NewAccount token={join} route="join" />;
  const reset = idIn(query, "reset");
  if (reset) return <NewPassword token={reset} name={query.get("name") ?? ""} />;

  const room = idIn(query, "live");
  if (room) {
    const { Projector } = await import("./live/Projector.tsx");
    return <Projector id={room} />;
  }

  const classId = idIn(query, "class");
  const pupil = idIn(query, "pupil");
  const run = idIn(query, "run");
  if (!classId) return <Classes />;
  if (!pupil) return <ClassPage id={classId} tab={tabNamed(query.get("tab"))} />;
  return run ? runPage(classId, pupil, run) : <PupilPage classId={classId} id={pupil} />;
}

export async function teacherPage(query: URLSearchParams): Promise<ReactNode> {
  if (await hasClassServer()) return <RemoteScope>{await pageFor(query)}</RemoteScope>;
  if (query.toString() !== "") return <NoServer />;
  // With no classes to show, a teacher starts from the work that they set by link.
  location.replace(RESULTS_PAGE);
  return false;
}
