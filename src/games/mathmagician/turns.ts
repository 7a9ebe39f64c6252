import { cardOf } from "../../arithmetic/cards.ts";
import { toListed } from "../../arithmetic/listed.ts";
import { showAnswer } from "../../arithmetic/questions.ts";
import type { Millis, Rules } from "../../core/rules.ts";
import type { Log } from "../../core/run.ts";
import { watch } from "../../core/timeline.ts";
import { noteKey, noteWait, stopwatchFrom, timesOn, type Turn } from "../../core/turns.ts";
import { nth } from "../../core/nth.ts";
import { goneBetween } from "./modes/late-answers.ts";
import { answeredWrongly } from "./modes/wrong-answers.ts";
import { STEP_TOPICS } from "./rules/deals.ts";
import { unsolved } from "./rules/field.ts";
import { probeIn } from "./rules/placement.ts";
import type { Box, MathMagician, Settings, State } from "./rules/types.ts";

interface Ending {
  readonly at: Millis;
  readonly isSolved: boolean;
  /** Whether the time since the last answer was spent on this box. */
  readonly isInFocus: boolean;
  readonly typed?: string | undefined;
}

/** A guardian's and a live game's questions are practised as cards, whatever step they came from. */
function stepAsked({ guardian, live, placement, levels }: Settings, state: State): string | undefined {
  if (guardian ?? live) return undefined;
  return STEP_TOPICS[placement?.[probeIn(state) ?? 0] ?? nth(levels, 0).topic]?.id;
}

/**
 * The time since the last answer goes to the box that is solved next. Where several fall, one that lands may never
 * have been looked at, and so has no time.
 */
export function mathMagicianTurns(log: Log<MathMagician>, rules: Rules<MathMagician>): readonly Turn[] {
  const turns: Turn[] = [];
  /** By id, the boxes that have no turn yet. */
  const open = new Map<number, { readonly at: Millis; readonly step: string | undefined }>();
  let since: Millis = 0;
  let keys: Millis[] = [];
  const firstWrongAnswers = new Map(
    answeredWrongly(log, rules)
      .map(({ id, typed }) => [id, typed] as const)
      .reverse(),
  );

  function startAfresh(at: Millis): void {
    [since, keys] = [at, []];
  }

  function close({ id, question }: Box, { at, isSolved, isInFocus, typed }: Ending): void {
    const spawned = open.get(id);
    if (!spawned) return;
    open.delete(id);
    const from = Math.max(since, spawned.at);
    const clock = stopwatchFrom(from);
    if (isInFocus) {
      for (const key of keys.filter((one) => one >= from)) noteKey(clock, key);
      noteWait(clock, Math.max(from, at));
    }
    const wrongAnswer = firstWrongAnswers.get(id) ?? typed;
    const practice = spawned.step ? { step: spawned.step } : { card: cardOf(toListed(question)) };
    turns.push({
      ...timesOn(clock),
      question: question.text,
      isRight: isSolved && wrongAnswer === undefined,
      answer: showAnswer(question),
      wrongAnswer,
      solvedAt: isSolved ? at : undefined,
      ...practice,
    });
    if (isInFocus) startAfresh(at);
  }

  /** A level or the run may end while the player is stuck. */
  function closeStuck(boxes: readonly Box[]): void {
    for (const box of boxes.filter(({ id }) => firstWrongAnswers.has(id)))
      close(box, { at: keys.at(-1) ?? since, isSolved: false, isInFocus: true });
  }

  const end = watch(rules, log, (before, { state, events }, at, move) => {
    const falling = unsolved(before);
    if (move?.kind === "type" || move?.kind === "submit") keys.push(at);
    for (const event of events) {
      if (event.kind === "spawned") open.set(before.spawned, { at, step: stepAsked(log.settings, state) });
      if (event.kind === "corrected") startAfresh(at);
      if (event.kind !== "solved" && event.kind !== "missed") continue;
      const box = falling.find(({ question }) => question === event.question);
      const isSolved = event.kind === "solved";
      const isInFocus = isSolved || falling.length === 1;
      // A test marks a wrong answer as a miss, without calling it a mistake.
      const typed = isInFocus && !isSolved ? state.missed.at(-1)?.typed : undefined;
      // Classic has more boxes than anyone need solve.
      if (box && (isInFocus || before.queue || firstWrongAnswers.has(box.id)))
        close(box, { at, isSolved, isInFocus, typed });
    }
    closeStuck(goneBetween(before, state));
  });
  closeStuck(unsolved(end));
  const areMarksHidden = (log.settings.exam ?? log.settings.placement) && end.phase !== "ended";
  return areMarksHidden ? [] : turns;
}
