import type { Question } from "../../../arithmetic/questions.ts";
import { fightOver } from "../../../arithmetic/syllabus/fights.ts";
import { afterAnswer, attackIn, type Fight } from "../../../core/fight.ts";
import type { Rules } from "../../../core/rules.ts";
import { playWithCorrections, type AfterAnswer } from "./corrections.ts";
import type { MathMagician, State } from "./types.ts";

function asking(state: State, fight: Fight<Question>): State {
  const attack = attackIn(fight);
  return { ...state, fight, queue: attack ? [{ question: attack.question, misses: 0 }] : [] };
}

const goOn: AfterAnswer = (state) =>
  state.fight ? asking(state, afterAnswer(state.fight, !state.isCorrecting)) : state;

/** Adds guardians to rules whose boxes can wait. Every other way to play is passed on. */
export function withFights(rules: Rules<MathMagician>): Rules<MathMagician> {
  return {
    ...rules,
    start(stored, seed) {
      const state = rules.start(stored, seed);
      return stored.guardian
        ? asking(state, fightOver(stored.guardian.steps, stored.guardian.style, seed))
        : state;
    },
    play: (state, move, at) =>
      (state.fight && playWithCorrections(goOn, state, move, at)) ?? rules.play(state, move, at),
  };
}
