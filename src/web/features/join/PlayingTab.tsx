import { t } from "@lingui/core/macro";
import { useEffect, useState, type ReactNode } from "react";
import * as v from "valibot";
import type { SeatView } from "../../../api/live/replies.ts";
import { useWatched } from "../../storage/class/live/useWatched.ts";
import { newId } from "../../storage/id.ts";
import { remembered } from "../../storage/remembered.ts";
import { Button } from "../../ui/Button.tsx";
import { Note, Row } from "../../ui/Layout.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { Page } from "../../widgets/Page.tsx";
import { Round } from "./Round.tsx";

/** Two tabs would each make a run of their own, so only the one that was opened or chosen last plays. */
const playingTab$ = remembered("live-tab", v.string(), "");

interface Props {
  readonly room: string;
  readonly onUnseated: () => void;
}

function Watching({ room, onUnseated }: Props): ReactNode {
  const { latest, failure } = useWatched<SeatView>(`seats/${room}`);
  const isUnseated = failure?.status === 401;
  useEffect(() => {
    if (isUnseated) onUnseated();
  }, [isUnseated, onUnseated]);
  if (latest)
    return <Round key={latest.view.round} room={room} {...latest} isCutOff={failure !== undefined} />;
  return (
    <Page title={t({ message: `Live game`, comment: "A game that a whole class plays at the same time" })}>
      {failure ? (
        <Note alert>{failure.problem}</Note>
      ) : (
        <progress aria-label={t({ message: `Joining`, comment: "Read out while entering a live game" })} />
      )}
    </Page>
  );
}

export function PlayingTab(props: Props): ReactNode {
  const [tab] = useState(newId);
  const [hasClaimed, setClaimed] = useState(false);
  const isPlaying = useLatest(playingTab$) === tab;
  if (isPlaying && !hasClaimed) setClaimed(true);
  useEffect(() => playingTab$.next(tab), [tab]);
  if (isPlaying) return <Watching {...props} />;
  return (
    hasClaimed && (
      <Page title={t({ message: `Live game`, comment: "A game that a whole class plays at the same time" })}>
        <Note alert>{t`This game is open in another tab.`}</Note>
        <Row>
          <Button look="primary" icon="play" onClick={() => playingTab$.next(tab)}>
            {t`Play here`}
          </Button>
        </Row>
      </Page>
    )
  );
}
