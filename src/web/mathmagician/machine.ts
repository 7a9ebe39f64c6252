import { showExact } from "../../arithmetic/exact.ts";
import { currentLevel, unsolved } from "../../games/mathmagician/field.ts";
import { mathMagician } from "../../games/mathmagician/game.ts";
import { firstOf, togglePause, whenEndSeen } from "../loop/actions.ts";
import type { Machine } from "../loop/machine.ts";
import type { Action } from "../loop/session.ts";
import { startGame, submit, type MagicianSeat } from "./actions.ts";
import { MUSIC } from "./music.ts";
import { soundOf } from "./sounds.ts";
import { View } from "./View.tsx";
import { NOT_A_NUMBER, spoken, TOPIC_NAMES } from "./words.ts";

const startFirstGame: Action<MagicianSeat> = (session, moment) =>
  session.run ? session : startGame(session, moment);

export const machine: Machine<MagicianSeat> = {
  game: mathMagician,
  panel: undefined,
  View,
  showsSeconds: true,
  keys: { Escape: togglePause, Enter: firstOf(submit, startFirstGame, whenEndSeen(startGame)) },
  music: MUSIC,
  panelOf: () => undefined,
  soundOf,
  speechOf(event, state) {
    const { score } = mathMagician.rules.result(state);
    switch (event.kind) {
      case "solved":
        return `Right, ${score}.`;
      case "mistake":
        return "Wrong.";
      case "unreadable":
        return NOT_A_NUMBER;
      case "missed":
        return `Missed: ${spoken(event.question.text)} is ${showExact(event.question.answer)}.`;
      case "levelUp":
        return `Level ${event.level + 1}: ${TOPIC_NAMES[currentLevel(state).topic]}.`;
      case "gameOver":
        return `Game over. Score ${score}.`;
      case "spawned":
        return undefined;
    }
  },
  // Naming every box as it came would never let a listener finish one.
  prompt({ run }) {
    const oldest = run && unsolved(run.state)[0];
    return oldest && `Next: ${spoken(oldest.question.text)}.`;
  },
};
