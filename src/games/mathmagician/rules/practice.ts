import { onCard } from "../../../arithmetic/cards.ts";
import { fromListed } from "../../../arithmetic/listed.ts";
import { withOwnMoney } from "../../../arithmetic/path/measures.ts";
import { cardInFocus, climbed, needsHelp, startClimb, type Climb, type Deck } from "../../../core/deck.ts";
import type { Rules } from "../../../core/rules.ts";
import { answeredBy } from "./answers.ts";
import { accept, playWithCorrections, reveal, type AfterAnswer } from "./corrections.ts";
import { unsolved } from "./field.ts";
import type { MathMagician, State } from "./types.ts";

/** The queue is only ever one card long, since the next depends on this answer. */
function withClimb(state: State, climb: Climb | undefined): State {
  const queue = climb ? [{ question: withOwnMoney(fromListed(onCard(cardInFocus(climb)))), misses: 0 }] : [];
  return { ...state, climb, queue, isCorrecting: false };
}

function climbing(deck: Deck): AfterAnswer {
  return (state) => withClimb(state, state.climb && climbed(deck, state.climb, !state.isCorrecting));
}

/** Adds practice to the rules. Every other way to play is passed on to them. */
export function withPractice(rules: Rules<MathMagician>): Rules<MathMagician> {
  return {
    ...rules,
    start(stored, seed) {
      const state = rules.start(stored, seed);
      return state.settings.kind === "practice" ? withClimb(state, startClimb(state.settings.deck)) : state;
    },
    dueAt(state) {
      const { settings, climb, isCorrecting = false } = state;
      const isHeld =
        settings.kind === "practice" &&
        (isCorrecting || settings.untimed || (climb !== undefined && needsHelp(settings.deck, climb)));
      return isHeld && unsolved(state).length > 0 ? undefined : rules.dueAt(state);
    },
    elapse(state, at) {
      const { settings } = state;
      if (settings.kind !== "practice") return rules.elapse(state, at);
      const box = unsolved(state).find(({ landsAt }) => landsAt <= at);
      if (box)
        return answeredBy(state, state.typed, at)
          ? accept(climbing(settings.deck), state, box, at)
          : reveal(state, box);
      const step = rules.elapse(state, at);
      // A held box stops all that is due, so no earlier one may linger beside it.
      return { ...step, state: { ...step.state, boxes: unsolved(step.state) } };
    },
    play(state, move, at) {
      if (state.settings.kind !== "practice") return rules.play(state, move, at);
      return (
        playWithCorrections(climbing(state.settings.deck), state, move, at) ?? rules.play(state, move, at)
      );
    },
  };
}
