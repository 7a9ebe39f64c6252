import { plural, t } from "@lingui/core/macro";
import { showAnswer, type Question } from "../../../arithmetic/questions.ts";
import type { Game } from "../../../core/game.ts";
import type { Millis } from "../../../core/rules.ts";
import { isTooLate } from "../../../games/mathmagician/modes/late-answers.ts";
import { currentLevel, unsolved } from "../../../games/mathmagician/rules/field.ts";
import type { Event, MathMagician, State } from "../../../games/mathmagician/rules/types.ts";
import { notANumber, tooLate } from "../../play/frame/AnswerBox.tsx";
import { askAgain, firstOf, togglePause, whenEndSeen } from "../../play/loop/actions.ts";
import type { GameScreen } from "../../play/loop/game-screen.ts";
import type { Action } from "../../play/loop/session.ts";
import { startGame, TYPING, type MathMagicianUi } from "./actions.ts";
import type { ModeParts, Speech } from "./parts.ts";
import { soundOf } from "./sounds.ts";
import { View } from "./View.tsx";
import { LatestMiss } from "./Why.tsx";
import { topicName } from "./words.ts";
import { spokenSum } from "../../ui/language/sums.ts";

const PLAIN_SPEECH: Speech = {
  asked: ({ text }) => spokenSum(text),
  answer: (question) => spokenSum(showAnswer(question)),
};

const startFirstGame: Action<MathMagicianUi> = (session, moment) =>
  session.run ? session : startGame(session, moment);

/** In Classic a box can land before the older one that was named. A listener was never asked it. */
function isOvertaker({ boxes, queue }: State, landed: Question): boolean {
  return !queue && boxes.find(({ done, question }) => !done || question === landed)?.question !== landed;
}

function speechOf(event: Event, state: State, speech: Speech): string | undefined {
  const { score } = state;
  switch (event.kind) {
    case "solved":
      return t({ message: `Right. Score ${score}.`, comment: "Read aloud: the answer is correct" });
    case "mistake":
      return isTooLate(state, event.typed) ? tooLate() : t`Wrong.`;
    case "unreadable":
      return notANumber();
    case "missed": {
      if (isOvertaker(state, event.question)) return undefined;
      const [question, answer] = [speech.asked(event.question), speech.answer(event.question)];
      return t({
        message: `Missed: ${question} is ${answer}.`,
        comment: "Read aloud: “Missed: 7 times 8 is 56.”",
      });
    }
    case "levelUp": {
      const [level, topic] = [event.level + 1, topicName(currentLevel(state).topic) ?? ""];
      return t`Level ${level}: ${topic}.`;
    }
    case "gameOver":
      return t`Game over. Score ${score}.`;
    case "corrected":
      return t({ message: `That’s it.`, comment: "Read aloud: a wrong answer has been put right" });
    case "spawned":
      return undefined;
  }
}

function recap({ score, levelEndsAt, queue }: State, now: Millis): string {
  if (queue) return t`Score ${score}.`;
  const seconds = Math.ceil((levelEndsAt - now) / 1000);
  return t`Score ${score}. ${plural(seconds, { one: "# second left", other: "# seconds left" })}.`;
}

export function mathMagicianScreen(
  game: Game<MathMagician>,
  modeParts: ModeParts,
): GameScreen<MathMagicianUi> {
  const { speech = PLAIN_SPEECH } = modeParts;
  return {
    game,
    uiState: undefined,
    View: (props) => <View {...props} modeParts={modeParts} />,
    showsSeconds: true,
    LatestMiss,
    keys: {
      t: askAgain,
      "?": askAgain,
      Escape: togglePause,
      Enter: firstOf(TYPING.submit, startFirstGame, whenEndSeen(startGame)),
    },
    music: () => import("./music.ts"),
    uiStateOf: () => undefined,
    soundOf,
    speechOf: (event, state) => speechOf(event, state, speech),
    recap,
    // Naming every box as it came would never let a listener finish one.
    prompt({ run }) {
      const oldest = run && unsolved(run.state)[0];
      if (!oldest) return undefined;
      const question = speech.asked(oldest.question);
      return t({ message: `Next: ${question}.`, comment: "Reads the next question aloud" });
    },
  };
}
