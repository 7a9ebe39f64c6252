import { onCard } from "../../../arithmetic/cards.ts";
import { fromListed } from "../../../arithmetic/listed.ts";
import { cardInFocus, climbed, startClimb, type Climb, type Deck } from "../../../core/deck.ts";
import type { Millis, Rules, Step } from "../../../core/rules.ts";
import { answeredBy, answerGiven, notAnAnswer, solve } from "./answers.ts";
import { unsolved, withBoxDone } from "./field.ts";
import type { Box, MathMagician, Move, State } from "./types.ts";

/** The queue is only ever one card long, since the next depends on this answer. */
function withClimb(state: State, climb: Climb | undefined): State {
  const queue = climb ? [{ question: fromListed(onCard(cardInFocus(climb))), misses: 0 }] : [];
  return { ...state, climb, queue, isCorrecting: false };
}

/** The answer is shown, and the box waits until the player has entered it. */
function reveal(state: State, box: Box): Step<MathMagician> {
  const missed = [...state.missed, { ...box.question, typed: answerGiven(box, state.typed) }];
  return {
    state: {
      ...state,
      missed,
      isCorrecting: true,
      typed: "",
      verdict: undefined,
      wrong: state.wrong + 1,
      streak: 0,
    },
    events: [{ kind: "missed", question: box.question }],
  };
}

function accept(deck: Deck, before: State, box: Box, at: Millis): Step<MathMagician> {
  const state = withClimb(before, before.climb && climbed(deck, before.climb, !before.isCorrecting));
  if (!before.isCorrecting) return solve(state, box, before.typed, at);
  return {
    state: { ...withBoxDone(state, box, "solved", at), typed: "", verdict: undefined },
    events: [{ kind: "corrected" }],
  };
}

/** Undefined for a move that practice leaves to the usual rules. */
function play(deck: Deck, state: State, move: Move, at: Millis): Step<MathMagician> | undefined {
  const [box] = unsolved(state);
  if (box && move.kind === "pass" && !state.isCorrecting) return reveal({ ...state, typed: "" }, box);
  if (!box || move.kind !== "submit" || notAnAnswer(state, state.typed, at)) return undefined;
  if (answeredBy(state, state.typed, at)) return accept(deck, state, box, at);
  if (!state.isCorrecting) return reveal(state, box);
  const typed = answerGiven(box, state.typed);
  return {
    state: { ...state, typed: "", verdict: { kind: "wrong", typed, at } },
    events: [{ kind: "mistake", typed }],
  };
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
      const { settings, isCorrecting = false } = state;
      const isHeld = settings.kind === "practice" && (isCorrecting || settings.untimed);
      return isHeld && unsolved(state).length > 0 ? undefined : rules.dueAt(state);
    },
    elapse(state, at) {
      const { settings } = state;
      if (settings.kind !== "practice") return rules.elapse(state, at);
      const box = unsolved(state).find(({ landsAt }) => landsAt <= at);
      if (box)
        return answeredBy(state, state.typed, at)
          ? accept(settings.deck, state, box, at)
          : reveal(state, box);
      const step = rules.elapse(state, at);
      // A held box stops all that is due, so no earlier one may linger beside it.
      return { ...step, state: { ...step.state, boxes: unsolved(step.state) } };
    },
    play(state, move, at) {
      if (state.settings.kind !== "practice") return rules.play(state, move, at);
      return play(state.settings.deck, state, move, at) ?? rules.play(state, move, at);
    },
  };
}
