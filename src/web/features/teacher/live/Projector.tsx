import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { RoomView } from "../../../../api/live/replies.ts";
import { COUNTDOWN } from "../../../../core/live.ts";
import { Burst } from "../../../play/frame/Burst.tsx";
import { MuteButton } from "../../../play/frame/SoundControls.tsx";
import { SCENES } from "../../../play/scenes.ts";
import { ask } from "../../../storage/class/client.ts";
import { useWatched } from "../../../storage/class/live/useWatched.ts";
import { useRemote } from "../../../storage/class/remote.tsx";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { FullScreenButton } from "../../../ui/FullScreenButton.tsx";
import { minutes } from "../../../ui/minutes.ts";
import { takeFocus } from "../../../ui/take-focus.ts";
import { outcomeOf } from "../../../widgets/live/outcome.ts";
import { WhileSignedIn } from "../../../widgets/class/TeacherSignIn.tsx";
import { publicAddress, roomApi, useTeacher } from "../../../storage/class/teacher-api.ts";
import { Controls } from "./Controls.tsx";
import { Lobby, typedAddress } from "./Lobby.tsx";
import { Misses } from "./Misses.tsx";
import styles from "./Projector.module.css";
import { Race } from "./Race.tsx";
import { Teams } from "./Teams.tsx";
import { Together } from "./Together.tsx";
import { useRoomTime } from "./useRoomTime.ts";
import { rightAnswersIn, useShowSounds } from "./useShowSounds.ts";
import { roundTitleFrom } from "../../../../api/live/round-title.ts";
import { translate } from "../../../ui/language/words.ts";
import { classPageOf } from "../../../widgets/class/addresses.ts";

const SHOWS = { together: Together, teams: Teams, race: Race };
const CONFETTI = "*".repeat(26);
/** Answers may still arrive after the end. */
const LOOK_FOR_MISSES = 3000;

interface Props {
  readonly id: string;
  readonly view: RoomView;
  readonly heardAt: number;
  readonly problem: string | undefined;
}

function finaleOf(view: RoomView): string {
  const winner = view.style === "race" && view.players.find(({ id }) => id === view.leaders[0]);
  if (!winner) return outcomeOf(view);
  const { name } = winner;
  return t`${name} wins the race!`;
}

function Show({ id, view, heardAt, problem }: Props): ReactNode {
  const { round, phase, isPaused, length, code } = view;
  const address = publicAddress(useTeacher().value);
  const seconds = useRoomTime(view, heardAt);
  const countdown = COUNTDOWN / 1000 - seconds;
  const left = Math.ceil(length / 1000) - Math.max(seconds, COUNTDOWN / 1000);
  useShowSounds(view, countdown > 0 ? countdown : left);
  const isEnded = phase === "ended";
  const { value: misses = [] } = useRemote(
    `misses/${round}/${phase}`,
    () =>
      isEnded ? ask(roomApi.misses.$get({ param: { room: id } })) : Promise.resolve({ ok: true, value: [] }),
    isEnded ? LOOK_FOR_MISSES : 0,
  );
  const [reviewed, setReviewed] = useState<string>();
  const isReviewing = reviewed === round;
  const back = view.class ? classPageOf(view.class) : "#/teacher";
  const count = rightAnswersIn(view);
  const Style = SHOWS[view.style];

  function stage(): ReactNode {
    if (phase === "waiting") return <Lobby id={id} view={view} address={address} />;
    if (isReviewing) return <Misses view={view} misses={misses} />;
    return (
      <>
        <Style key={round} view={view} />
        {isEnded && <Burst pieces={CONFETTI} className={styles.confetti} />}
        {!isEnded && (isPaused || countdown > 0) && (
          <p key={countdown} className={styles.banner}>
            {isPaused ? t`Paused` : countdown}
          </p>
        )}
      </>
    );
  }

  return (
    <main className={styles.projector} data-live={phase}>
      <title>{t`Live game · Nibble Arcade`}</title>
      <img src={SCENES[view.world]} alt="" />
      <header>
        <LinkButton look="icon" icon="back" href={back}>
          {t`Back`}
        </LinkButton>
        <h1 ref={takeFocus} tabIndex={-1} dir="auto">
          {translate(roundTitleFrom(view.title))}
        </h1>
        <p className={styles.figures}>
          {phase !== "waiting" && <span>{t`Right answers: ${count}`}</span>}
          {!isEnded && <b role="timer">{minutes(Math.max(0, left))}</b>}
        </p>
        <FullScreenButton />
        <MuteButton />
      </header>
      <p className={styles.outcome} role="status">
        {isEnded && !isReviewing && finaleOf(view)}
      </p>
      <div className={styles.stage}>{stage()}</div>
      <footer>
        <Controls id={id} view={view} back={back}>
          {isEnded && misses.length > 0 && (
            <Button
              icon="help"
              aria-pressed={isReviewing}
              onClick={() => setReviewed(isReviewing ? undefined : round)}
            >
              {t({ message: `Missed most`, comment: "The questions that most players got wrong" })}
            </Button>
          )}
        </Controls>
        {view.style === "race" && !isEnded && (
          <p className={styles.late}>{t`Keep at it, and be right. Speed counts little.`}</p>
        )}
        {problem && <p role="alert">{problem}</p>}
        {phase !== "waiting" && !view.isLocked && !view.isClosed && (
          <p className={styles.late}>
            <bdi dir="ltr">{typedAddress(address)}</bdi> <b dir="ltr">{code}</b>
          </p>
        )}
      </footer>
    </main>
  );
}

export function Projector({ id }: { readonly id: string }): ReactNode {
  const { latest, failure } = useWatched<RoomView>(`live/${id}`);
  const isGone = failure?.status === 401 || failure?.status === 404;
  return (
    <WhileSignedIn remote={{ value: isGone ? undefined : latest, failure }}>
      {({ view, heardAt }) => (
        <Show
          id={id}
          view={view}
          heardAt={heardAt}
          problem={failure && t`No connection to the class server. The game goes on.`}
        />
      )}
    </WhileSignedIn>
  );
}
