import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { onCard } from "../../../../../arithmetic/cards.ts";
import { explain } from "../../../../../arithmetic/explaining/explain.ts";
import type { Explanation } from "../../../../../arithmetic/explaining/explanation.ts";

import { fromListed } from "../../../../../arithmetic/listed.ts";
import { needsHelp } from "../../../../../core/deck.ts";
import type { Setup } from "../../../../../core/setup.ts";
import { mathMagician } from "../../../../../games/mathmagician/game.ts";
import { unsolved } from "../../../../../games/mathmagician/rules/field.ts";
import type { MathMagician, Settings, State } from "../../../../../games/mathmagician/rules/types.ts";
import type { GameScreen } from "../../../../play/loop/game-screen.ts";
import { showVariant } from "../../../../play/option-words.ts";
import { ClockSwitch, ProgressLink, questionsLeft } from "../../../../play/practice/Parts.tsx";
import type { MathMagicianUi } from "../../actions.ts";
import { entryForAny, withAnyAnswer } from "../../any-answer.tsx";
import { StartCard } from "../../Cards.tsx";
import { Correction, Helped } from "../../teaching/Slate.tsx";
import { missToCorrect, withTeaching } from "../../teaching/teaching.ts";
import type { ModeParts, QuestionsProps } from "../../parts.ts";
import { PassButton } from "../../teaching/PassButton.tsx";
import { mathMagicianScreen } from "../../screen.tsx";
import { Candle, Cheer, SingleQuestion, WrongAnswers } from "../../SingleQuestion.tsx";
import { practiceSetup } from "./setup.ts";
import { ANY_SPEECH } from "../../any-speech.ts";
import { LeftStat } from "../../../../play/LeftStat.tsx";
import { mostInARow } from "../../most-in-a-row.ts";

function helpIn(state: State): Explanation | undefined {
  const { settings, climb } = state;
  const [box] = unsolved(state);
  return box && climb && settings.kind === "practice" && needsHelp(settings.deck, climb)
    ? explain(box.question)
    : undefined;
}

function Questions({ session, dispatch, state }: QuestionsProps): ReactNode {
  const [box] = unsolved(state);
  const miss = box && missToCorrect(state);
  const help = helpIn(state);
  if (miss) return <Correction miss={miss} />;
  if (box && help) return <Helped question={box.question} explanation={help} />;
  return (
    <>
      {state.verdict?.kind === "right" && <Cheer key={state.solved} />}
      <SingleQuestion box={box} waiting={t`All done!`}>
        {box && !session.setup.settings.untimed && (
          <Candle key={`candle ${box.id}`} box={box} clock={session.clock} />
        )}
      </SingleQuestion>
      {box && <PassButton dispatch={dispatch} />}
    </>
  );
}

function scopeOf({ operations, tables }: Settings): string | undefined {
  const hasTables = operations?.some((one) => one === "multiply" || one === "divide") ?? true;
  const parts = [
    operations && `operations=${operations.join()}`,
    tables && hasTables && `tables=${tables.join()}`,
  ].filter(Boolean);
  if (parts.length === 0) return undefined;
  const chosen = showVariant(parts.join("&"));
  return t({
    message: `Only these: ${chosen}.`,
    comment: "What will be asked, as in “Only these: multiplying, 7 times table.”",
  });
}

function pitchOf(setup: Setup<MathMagician>): string {
  if (!("next" in setup))
    return t`These questions were picked for your friend. They change with your answers.`;
  return setup.settings.short
    ? t`A short game: the ones to practise, with easier ones between.`
    : t`Each question is picked for you.`;
}

const PARTS: ModeParts = {
  Stats: ({ session: { run } }) => (
    <LeftStat count={run && questionsLeft(run.settings.deck, run.state.climb)} />
  ),
  Start: ({ session: { setup }, dispatch }) => (
    <StartCard
      title={t({ message: `Practice`, comment: "The name of a mode" })}
      dispatch={dispatch}
      after={setup.next && <ClockSwitch isOff={setup.settings.untimed ?? false} />}
    >
      <p>
        {pitchOf(setup)} {t`Nib shows you how when you miss.`} {scopeOf(setup.settings)}
      </p>
    </StartCard>
  ),
  Questions,
  ending: (_, state) => ({
    title: state.finished.length > 0 ? t`Practice done!` : t`Stopped early`,
    extra: mostInARow(state),
    lesson: (
      <>
        <WrongAnswers state={state} />
        <ProgressLink />
      </>
    ),
  }),
  speech: ANY_SPEECH,
  entry: entryForAny(({ deck }) =>
    [...(deck?.ladder ?? []), ...(deck?.planned ?? [])].map((card) => fromListed(onCard(card)).answer),
  ),
};

export const gameScreen: GameScreen<MathMagicianUi> = {
  ...withTeaching(withAnyAnswer(mathMagicianScreen(mathMagician, PARTS)), helpIn),
  setupFrom: practiceSetup,
  isUntimed: ({ untimed = false }) => untimed,
};
