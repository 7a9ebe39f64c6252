import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import type { Platform } from "../../../../tasks/scorm/platform.ts";
import type { Task } from "../../../../tasks/task.ts";
import strip from "../../../play/frame/Strip.module.css";
import { Button } from "../../../ui/Button.tsx";
import { isolated } from "../../../ui/language/intl.ts";
import { useLatest } from "../../../ui/useLatest.ts";
import { aimOf } from "../../../widgets/assignment-words.ts";
import type { GamesOfVisit } from "../play-as-set.tsx";
import { useEndedGames } from "../useEndedGames.ts";
import { reporterTo } from "./reporting.ts";
import { titleForPupil } from "../../../widgets/title-for-pupil.ts";

function Report({
  platform,
  games,
}: {
  readonly platform: Platform;
  readonly games: GamesOfVisit;
}): ReactNode {
  const [reporter] = useState(() => reporterTo(platform));
  const { mark, hasPassed, isSaved } = useLatest(reporter.standing$);
  useEffect(() => {
    const subscription = reporter.running$.subscribe();
    return () => subscription.unsubscribe();
  }, [reporter]);
  useEndedGames(games, (replay) => reporter.ended(replay));
  const { moves, isPaused } = games.current ?? {};
  const tell = useEffectEvent(() => reporter.moved(games));
  useEffect(() => {
    if (moves) tell();
  }, [moves, isPaused]);

  if (isSaved)
    return (
      <span role="status">
        {mark !== undefined &&
          (hasPassed ? t`Passed! Best saved: ${mark} out of 100` : t`Best saved: ${mark} out of 100`)}
      </span>
    );
  return (
    <>
      <span role="alert">{t`The learning platform is not saving your work.`}</span>
      <Button onClick={() => reporter.save()}>{t`Try again`}</Button>
    </>
  );
}

interface Props {
  readonly task: Task;
  readonly platform: Platform | undefined;
  /** Whether there is a platform, which may still have refused to start. */
  readonly isFound: boolean;
  readonly games: GamesOfVisit;
}

function whyNotSaved({ platform, isFound }: Props): string {
  if (platform)
    return t`This is a review, so no score is saved. To try again, close this and start a new attempt.`;
  return isFound
    ? t`The learning platform did not start, so no score is saved. Close this and open it again.`
    : t`No learning platform was found, so no score is saved.`;
}

/** Above the field: what the task asks, and whether the platform has the score. */
export function PackageStrip(props: Props): ReactNode {
  const { task, platform, games } = props;
  const title = titleForPupil({ ...task.assigned, title: task.label.title });
  return (
    <p className={strip.strip}>
      <span
        className={strip.headline}
      >{`${isolated(title)} · ${aimOf({ ...task.assigned, goal: task.label.reach })}`}</span>
      {platform?.isRecording ? (
        <Report platform={platform} games={games} />
      ) : (
        <span>{whyNotSaved(props)}</span>
      )}
    </p>
  );
}
