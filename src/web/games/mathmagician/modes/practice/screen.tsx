import { use, type ReactNode } from "react";
import { fromListed } from "../../../../../arithmetic/listed.ts";
import { onCard } from "../../../../../arithmetic/cards.ts";
import { showAnswer } from "../../../../../arithmetic/questions.ts";
import { spoken } from "../../../../../arithmetic/numbers/speech.ts";
import { strategyFor } from "../../../../../arithmetic/strategy.ts";
import type { Setup } from "../../../../../core/setup.ts";
import { mathMagician } from "../../../../../games/mathmagician/game.ts";
import { unsolved } from "../../../../../games/mathmagician/rules/field.ts";
import type { Box, MathMagician, Settings } from "../../../../../games/mathmagician/rules/types.ts";
import { Stat } from "../../../../play/frame/Frame.tsx";
import { GamePageContext } from "../../../../play/frame/page-context.ts";
import { play, whenActive } from "../../../../play/loop/actions.ts";
import type { GameScreen } from "../../../../play/loop/game-screen.ts";
import { showVariant } from "../../../../play/option-words.ts";
import { ClockSwitch, ProgressLink, questionsLeft } from "../../../../play/practice/Parts.tsx";
import { Button } from "../../../../ui/Button.tsx";
import { Answered } from "../../../../ui/Maths.tsx";
import type { MathMagicianUi } from "../../actions.ts";
import { entryForAny, sayAnswer, withAnyAnswer } from "../../answers/any-answer.tsx";
import { StartCard } from "../../Cards.tsx";
import type { ModeParts, QuestionsProps } from "../../parts.ts";
import { mathMagicianScreen } from "../../screen.tsx";
import { Candle, Cheer, SingleQuestion, WrongAnswers } from "../../SingleQuestion.tsx";
import { Picture } from "./Picture.tsx";
import styles from "./Practice.module.css";
import { practiceSetup } from "./setup.ts";

const pass = whenActive(play<MathMagicianUi>({ kind: "pass" }));

function Correction({ box: { question } }: { readonly box: Box }): ReactNode {
  const strategy = strategyFor(question.text);
  return (
    <div
      className={styles.correction}
      data-equation={question.text}
      data-long={question.text.length > 16 || undefined}
    >
      {strategy && <Picture picture={strategy.picture} />}
      <div>
        <p className={styles.truth}>
          <Answered question={question} />
        </p>
        {strategy && <p>{strategy.words.replace(/ ([+×=]) /g, "\u00a0$1\u00a0")}</p>}
        <p className={styles.ask}>
          {question.answer.kind === "choice" ? "Now pick it." : `Now type ${showAnswer(question)}.`}
        </p>
      </div>
    </div>
  );
}

function Questions({ session, dispatch, state }: QuestionsProps): ReactNode {
  const { watching } = use(GamePageContext);
  const [box] = unsolved(state);
  if (box && state.isCorrecting) return <Correction box={box} />;
  return (
    <>
      {state.verdict?.kind === "right" && <Cheer key={state.solved} />}
      <SingleQuestion box={box} waiting="All done!">
        {box && !session.setup.settings.untimed && (
          <Candle key={`candle ${box.id}`} box={box} clock={session.clock} />
        )}
      </SingleQuestion>
      {box && !watching && (
        <div className={styles.pass}>
          <Button aria-keyshortcuts="S" onClick={() => dispatch(pass)}>
            Show me
          </Button>
        </div>
      )}
    </>
  );
}

function scopeOf({ operations, tables }: Settings): string | undefined {
  const hasTables = operations?.some((one) => one === "multiply" || one === "divide") ?? true;
  const parts = [
    operations && `operations=${operations.join()}`,
    tables && hasTables && `tables=${tables.join()}`,
  ].filter(Boolean);
  return parts.length > 0 ? `Only ${showVariant(parts.join("&"))}.` : undefined;
}

function pitchOf(setup: Setup<MathMagician>): string {
  if (!("next" in setup)) return "These questions were picked for the sender, and follow your answers.";
  return setup.settings.short
    ? "A short run: the ones to practise, with easier ones between."
    : "Each question is picked for you.";
}

const PARTS: ModeParts = {
  Stats: ({ session: { run } }) => (
    <Stat label="Left" value={run ? questionsLeft(run.settings.deck, run.state.climb) : "–"} />
  ),
  Start: ({ session: { setup }, dispatch }) => (
    <StartCard
      title="Practice"
      dispatch={dispatch}
      after={setup.next && <ClockSwitch isOff={setup.settings.untimed ?? false} />}
    >
      <p>
        {pitchOf(setup)} Nib shows you how when you miss. {scopeOf(setup.settings)}
      </p>
    </StartCard>
  ),
  Questions,
  ending: (_, state) => ({
    title: state.finished.length > 0 ? "Practice done!" : "Stopped early",
    extra: ["Streak", state.longestStreak],
    lesson: (
      <>
        <WrongAnswers state={state} />
        <ProgressLink />
      </>
    ),
  }),
  entry: entryForAny(({ deck }) =>
    [...(deck?.ladder ?? []), ...(deck?.planned ?? [])].map((card) => fromListed(onCard(card)).answer),
  ),
};

const usual = withAnyAnswer(mathMagicianScreen(mathMagician, PARTS));

export const gameScreen: GameScreen<MathMagicianUi> = {
  ...usual,
  keys: { ...usual.keys, s: pass },
  showsSeconds: false,
  setupFrom: practiceSetup,
  speechOf(event, state) {
    const line = usual.speechOf(event, state);
    if (event.kind !== "missed" || !state.isCorrecting) return line;
    const way = strategyFor(event.question.text)?.words.replace(/[+×=]/g, spoken) ?? "";
    return `${line ?? ""} ${way} Now type it.`;
  },
  recap(state, now) {
    const question = state.isCorrecting ? state.missed.at(-1) : undefined;
    return question ? `Type ${sayAnswer(question)}.` : (usual.recap?.(state, now) ?? "");
  },
};
