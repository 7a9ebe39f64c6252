import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { isBeforeReading, NUMBER_STEPS } from "../../../../../arithmetic/path/worlds.ts";
import { COUNTDOWN } from "../../../../../core/live.ts";
import { upTo } from "../../../../../core/nth.ts";
import { mathMagician } from "../../../../../games/mathmagician/game.ts";
import { stepIn } from "../../../../../games/mathmagician/modes/path.ts";
import { unsolved } from "../../../../../games/mathmagician/rules/field.ts";
import { sourceOf } from "../../../../../games/mathmagician/rules/live.ts";
import { resolve } from "../../../../../games/mathmagician/rules/settings.ts";
import type { Settings } from "../../../../../games/mathmagician/rules/types.ts";
import { TimeLeft } from "../../../../play/live/TimeLeft.tsx";
import type { GameScreen, ViewProps } from "../../../../play/loop/game-screen.ts";
import type { MathMagicianUi } from "../../actions.ts";
import { entryForAny, withAnyAnswer } from "../../any-answer.tsx";
import { StartCard } from "../../Cards.tsx";
import type { ModeParts, QuestionsProps } from "../../parts.ts";
import { mathMagicianScreen } from "../../screen.tsx";
import { Cheer, SingleQuestion, WrongAnswers } from "../../SingleQuestion.tsx";
import { timedEndTitle } from "../../Stats.tsx";
import { PassButton } from "../../teaching/PassButton.tsx";
import { Correction } from "../../teaching/Slate.tsx";
import { missToCorrect, withTeaching } from "../../teaching/teaching.ts";
import { withPathQuestions } from "../path/asking.ts";
import { ANY_SPEECH } from "../../any-speech.ts";
import { mostInARow } from "../../most-in-a-row.ts";

/** So many deals show every key that a run can need. */
const SAMPLE = 8;

function Start({ dispatch }: ViewProps<MathMagicianUi>): ReactNode {
  return (
    <StartCard title={t`Against the clock`} dispatch={dispatch}>
      <p>{t`Answer one question after another, until the time is up.`}</p>
    </StartCard>
  );
}

function Questions({ session, state, dispatch }: QuestionsProps): ReactNode {
  const [box] = unsolved(state);
  const miss = box && missToCorrect(state);
  const count = Math.ceil((COUNTDOWN - (session.run?.duration ?? 0)) / 1000);
  if (miss) return <Correction miss={miss} />;
  return (
    <>
      {state.verdict?.kind === "right" && <Cheer key={state.solved} />}
      <SingleQuestion
        box={box}
        waiting={
          count > 0 ? t({ message: `Get ready… ${count}`, comment: "With a countdown: 3, 2, 1" }) : "…"
        }
      />
      {box && <PassButton dispatch={dispatch} />}
    </>
  );
}

const entries = new Map<number, ModeParts["entry"]>();

/** On a ladder, the keys are those that the steps up to this rung can need. */
function entryOn(rung: number): ModeParts["entry"] {
  const entry =
    entries.get(rung) ??
    entryForAny((settings) => {
      const source = sourceOf({ settings: resolve(settings), seed: 0 });
      const steps = settings.live?.ladder?.steps.slice(0, rung + 1) ?? [undefined];
      return steps
        .flatMap((step) => upTo(SAMPLE).flatMap((deal) => source.deal(deal, step)))
        .map(({ answer }) => answer);
    });
  entries.set(rung, entry);
  return entry;
}

const PARTS: ModeParts = {
  Stats: ({ session: { run, setup } }) => <TimeLeft live={setup.settings.live} now={run?.duration ?? 0} />,
  Start,
  Questions,
  ending: (session, state) => ({
    title: timedEndTitle(session),
    extra: mostInARow(state),
    lesson: <WrongAnswers state={state} />,
  }),
  speech: ANY_SPEECH,
  entry: (props) => entryOn(Math.floor((props.session.run?.state.live?.feed.height ?? 0) / 2))?.(props),
};

function isSpoken(settings: Settings): boolean {
  const hardest = settings.live?.ladder?.steps.at(-1);
  const step = NUMBER_STEPS.find(({ id }) => id === hardest) ?? stepIn(settings);
  return step !== undefined && isBeforeReading(step);
}

export const gameScreen: GameScreen<MathMagicianUi> = {
  ...withTeaching(withPathQuestions(withAnyAnswer(mathMagicianScreen(mathMagician, PARTS)))),
  showsSeconds: true,
  isSpoken: ({ settings }) => isSpoken(settings),
};
