import { cardOf } from "../../arithmetic/cards.ts";
import { toListed } from "../../arithmetic/listed.ts";
import { showAnswer } from "../../arithmetic/questions.ts";
import type { Millis, Rules } from "../../core/rules.ts";
import type { Log } from "../../core/run.ts";
import { watchWithoutLateAnswers } from "./modes/late-answers.ts";
import { noteKey, noteWait, stopwatchFrom, timesOn, type Turn } from "../../core/turns.ts";
import { nth } from "../../core/nth.ts";
import { STEP_TOPICS } from "./rules/deals.ts";
import { unsolved } from "./rules/field.ts";
import { probeIn } from "./rules/placement.ts";
import type { Box, MathMagician, Settings, State } from "./rules/types.ts";

/** A guardian's and a live game's questions are practised as cards, whatever step they came from. */
function stepAsked({ guardian, live, placement, levels }: Settings, state: State): string | undefined {
  if (guardian ?? live) return undefined;
  return STEP_TOPICS[placement?.[probeIn(state) ?? 0] ?? nth(levels, 0).topic]?.id;
}

/**
 * The time since the last answer goes to the box that is solved next, and so does any wrong answer in between,
 * unless the oldest box lands first. Where several fall, one that lands may never have been looked at, and so has no time.
 */
export function mathMagicianTurns(log: Log<MathMagician>, rules: Rules<MathMagician>): readonly Turn[] {
  const turns: Turn[] = [];
  /** By id, the boxes that have no turn yet. */
  const open = new Map<number, { readonly at: Millis; readonly step: string | undefined }>();
  let since: Millis = 0;
  let keys: Millis[] = [];
  /** The oldest box at the time of a wrong answer that no turn has taken yet. */
  let stuckOn: Box | undefined;
  let wrongAnswer: string | undefined;

  function startAfresh(at: Millis): void {
    [since, keys, stuckOn, wrongAnswer] = [at, [], undefined, undefined];
  }

  function close({ id, question }: Box, isSolved: boolean, isInFocus: boolean, at: Millis): void {
    const spawned = open.get(id);
    if (!spawned) return;
    open.delete(id);
    const from = Math.max(since, spawned.at);
    const clock = stopwatchFrom(from);
    if (isInFocus) {
      for (const key of keys.filter((one) => one >= from)) noteKey(clock, key);
      noteWait(clock, at);
    }
    const practice = spawned.step ? { step: spawned.step } : { card: cardOf(toListed(question)) };
    turns.push({
      ...timesOn(clock),
      question: question.text,
      isRight: isSolved && !stuckOn,
      answer: showAnswer(question),
      wrongAnswer: isInFocus || id === stuckOn?.id ? wrongAnswer : undefined,
      solvedAt: isSolved ? at : undefined,
      ...practice,
    });
    if (isInFocus) startAfresh(at);
    else if (id === stuckOn?.id) [stuckOn, wrongAnswer] = [undefined, undefined];
  }

  const end = watchWithoutLateAnswers(rules, log, (before, { state, events }, at, move) => {
    const falling = unsolved(before);
    if (move?.kind === "type" || move?.kind === "submit") keys.push(at);
    for (const event of events) {
      if (event.kind === "spawned") open.set(before.spawned, { at, step: stepAsked(log.settings, state) });
      if (event.kind === "mistake") [stuckOn, wrongAnswer] = [falling[0], wrongAnswer ?? event.typed];
      if (event.kind === "corrected") startAfresh(at);
      if (event.kind !== "solved" && event.kind !== "missed") continue;
      const box = falling.find(({ question }) => question === event.question);
      const isInFocus = event.kind === "solved" || falling.length === 1;
      if (event.kind === "missed" && isInFocus) wrongAnswer ??= state.missed.at(-1)?.typed;
      // Classic has more boxes than anyone need solve.
      if (box && (isInFocus || before.queue || box.id === stuckOn?.id))
        close(box, event.kind === "solved", isInFocus, at);
    }
  });
  // The run may have ended while the player was stuck.
  if (stuckOn) close(stuckOn, false, true, keys.at(-1) ?? since);
  const areMarksHidden = (log.settings.exam ?? log.settings.placement) && end.phase !== "ended";
  return areMarksHidden ? [] : turns;
}
