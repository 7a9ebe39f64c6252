import { plural, t } from "@lingui/core/macro";
import { use, type ReactNode } from "react";
import { nth, upTo } from "../../../../../core/nth.ts";
import { NUMBER_STEPS } from "../../../../../arithmetic/path/worlds.ts";
import { lessonAddress } from "../../../../../core/path.ts";
import { MOST_PROBES } from "../../../../../core/placement.ts";
import { mathMagician } from "../../../../../games/mathmagician/game.ts";
import { placedAt } from "../../../../../games/mathmagician/modes/placement.ts";
import { numbersPath } from "../../../../../games/mathmagician/numbers-path.ts";
import { unsolved } from "../../../../../games/mathmagician/rules/field.ts";
import { probeIn } from "../../../../../games/mathmagician/rules/placement.ts";
import type { State } from "../../../../../games/mathmagician/rules/types.ts";
import { phrase } from "../../../../audio/notes.ts";
import { HearAgain } from "../../../../play/frame/HearAgain.tsx";
import { GamePageContext } from "../../../../play/frame/page-context.ts";
import type { GameScreen, ViewProps } from "../../../../play/loop/game-screen.ts";
import { LinkButton } from "../../../../ui/Button.tsx";
import { startGame, type MathMagicianUi } from "../../actions.ts";
import { entryForAny, withAnyAnswer } from "../../any-answer.tsx";
import { StartCard } from "../../Cards.tsx";
import { SIGNED } from "../../../../play/answers/keypads.ts";
import type { ModeParts, QuestionsProps } from "../../parts.ts";
import { pass, PassButton } from "../../teaching/PassButton.tsx";
import { mathMagicianScreen } from "../../screen.tsx";
import { SingleQuestion } from "../../SingleQuestion.tsx";
import { withPathQuestions } from "../path/asking.ts";
import path from "../path/Path.module.css";
import styles from "./Lanterns.module.css";
import { Placed, placedTitle } from "../../../../play/path/Cards.tsx";
import { ANY_SPEECH } from "../../any-speech.ts";

function Start({ dispatch }: ViewProps<MathMagicianUi>): ReactNode {
  const { isAssignment } = use(GamePageContext);
  const pitch = t({
    message: `Each answer lights a lantern, and they show Nib where you start. Some are for older children, so “Not yet” is a good answer too.`,
    comment: "“Not yet” is a button. Some of the questions are for older children",
  });
  const count = MOST_PROBES;
  return (
    <StartCard
      title={t`Light the lanterns`}
      dispatch={dispatch}
      after={
        <>
          <HearAgain line={[pitch, t`Press the yellow button.`].join(" ")} atOnce />
          {!isAssignment && (
            <LinkButton href={lessonAddress(numbersPath, nth(NUMBER_STEPS, 0))}>
              {t({ message: `Skip`, comment: "A button that leaves this part out" })}
            </LinkButton>
          )}
        </>
      }
    >
      <p>{pitch}</p>
      <p>
        {plural(count, {
          one: "There is no clock, and # question at most.",
          other: "There is no clock, and # questions at most.",
        })}
      </p>
    </StartCard>
  );
}

function Questions({ session, state, dispatch }: QuestionsProps): ReactNode {
  const [box] = unsolved(state);
  const said = gameScreen.prompt(session);
  return (
    <>
      <div className={styles.lanterns}>
        {upTo(state.probes?.length ?? 0).map((at) => (
          <i key={at} />
        ))}
      </div>
      <SingleQuestion
        box={box}
        waiting={state.queue?.length ? "" : t({ message: `All lit!`, comment: "All the lanterns are lit" })}
      />
      <PassButton icon="skip" dispatch={dispatch}>
        {t({ message: `Not yet`, comment: "A button for a question that the child has not learnt yet" })}
      </PassButton>
      <div className={path.tools}>{said && <HearAgain line={said} />}</div>
    </>
  );
}

function ownEnd({ dispatch }: ViewProps<MathMagicianUi>, state: State): ReactNode {
  const step = placedAt(state);
  const voice = (
    <HearAgain line={[placedTitle(numbersPath, step), t`Press the yellow button.`].join(" ")} atOnce />
  );
  return <Placed wizard path={numbersPath} step={step} voice={voice} onStart={() => dispatch(startGame)} />;
}

const anyEntry = entryForAny(() => []);
/** From this step on, an answer may need a point, a slash or a minus. */
const FIRST_WITH_SIGNS = NUMBER_STEPS.findIndex(({ id }) => id === "pence");

const PARTS: ModeParts = {
  Stats: () => null,
  Start,
  Questions,
  ownEnd,
  speech: ANY_SPEECH,
  entry(props) {
    const entry = anyEntry?.(props);
    const state = props.session.run?.state;
    const needsSigns = state && entry?.layout === "digits" && (probeIn(state) ?? 0) >= FIRST_WITH_SIGNS;
    return needsSigns ? { ...entry, ...SIGNED } : entry;
  },
};

const usual = withPathQuestions(withAnyAnswer(mathMagicianScreen(mathMagician, PARTS)));

/** Right and wrong look and sound alike. */
export const gameScreen: GameScreen<MathMagicianUi> = {
  ...usual,
  keys: { ...usual.keys, s: pass },
  showsSeconds: false,
  hidesMarks: true,
  recap: undefined,
  isUntimed: () => true,
  isSpoken: () => true,
  soundOf: (event) =>
    event.kind === "solved" || event.kind === "missed"
      ? phrase("bell", [5, 7], 0.07, 0.4)
      : usual.soundOf(event),
  speechOf: (event, state) =>
    event.kind === "solved" || event.kind === "missed" ? t`A lantern is lit.` : usual.speechOf(event, state),
};
