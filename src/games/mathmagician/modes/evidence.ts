import { toListed } from "../../../arithmetic/listed.ts";
import { cardOf } from "../../../arithmetic/cards.ts";
import { showAnswer } from "../../../arithmetic/questions.ts";
import type { Attempt, Evidence } from "../../../core/attempt.ts";
import type { Millis, Rules } from "../../../core/rules.ts";
import type { Log } from "../../../core/run.ts";
import { unsolved } from "../rules/field.ts";
import { takesAnswerAsTyped } from "../rules/settings.ts";
import type { Box, MathMagician, Miss } from "../rules/types.ts";
import { watchWithoutLateAnswers } from "./late-answers.ts";
import { takeAnswersFor, type UnplacedAnswer } from "./wrong-answers.ts";

/** A box that came into an empty field, and was still alone at the first key. */
interface Focus {
  readonly id: number;
  readonly since: Millis;
  time?: Millis;
}

/**
 * Each box counts once, for its first answer. Among several, nobody knows which one a wrong answer was meant for, a
 * landing may never have been looked at, and time in the queue is not recall time. But where every box must be solved, a
 * wrong answer goes to the one that is next solved or lands, as it does in a teacher's report.
 */
export function arithmeticEvidence(log: Log<MathMagician>, rules: Rules<MathMagician>): Evidence {
  const picked = log.settings.mostUnsolved > 1;
  const lastMoveAt = log.moves.at(-1)?.[0] ?? 0;
  const attempts: Attempt[] = [];
  const judged = new Set<number>();
  let focus: Focus | undefined;
  const unplaced: UnplacedAnswer[] = [];
  /** By box, its first wrong answer. */
  const wrong = new Map<number, Miss>();

  function judge(box: Box | undefined, right: boolean): void {
    // Only plain sums are facts: a list's "C" is no hex digit, and picking a choice is not recalling.
    if (!box || judged.has(box.id) || box.question.answer.kind || !/^\d+ . \d+$/.test(box.question.text))
      return;
    judged.add(box.id);
    attempts.push({
      question: box.question.text,
      right,
      time: focus?.id === box.id ? focus.time : undefined,
      picked,
    });
  }

  const { missed } = watchWithoutLateAnswers(rules, log, (before, { state, events }, at, move) => {
    const falling = unsolved(before);
    const [oldest] = falling;
    const hasRunOn = state.runOn !== undefined && state.runOn !== before.runOn && events.length === 0;
    if (move?.kind === "type" && !hasRunOn && focus && focus.id === oldest?.id)
      focus.time ??= at - focus.since;
    // Sprint waits for a right answer, so a full-length one that it has not taken was wrong. With `typing`, the
    // rules say so themselves.
    if (
      !log.settings.typing &&
      takesAnswerAsTyped(state.settings) &&
      oldest &&
      state.typed.length >= showAnswer(oldest.question).length
    )
      judge(oldest, false);

    const spawnedAt = oldest?.spawnedAt ?? 0;
    const hasMovedSince = move ? spawnedAt <= lastMoveAt : spawnedAt < lastMoveAt;
    for (const event of events) {
      // A correction is copied from the screen, so getting that wrong shows no slip.
      if (
        event.kind === "mistake" &&
        oldest &&
        falling.length === 1 &&
        !before.isCorrecting &&
        !wrong.has(oldest.id)
      )
        wrong.set(oldest.id, { ...oldest.question, typed: event.typed });
      if (event.kind === "spawned" && !oldest) focus = { id: before.spawned, since: at };
      else if (event.kind === "spawned" && focus?.time === undefined) focus = undefined;
      else if (event.kind === "mistake" && falling.length === 1) judge(oldest, false);
      else if (event.kind === "mistake") unplaced.push({ spawned: before.spawned });
      // A player who has walked away has not got the rest wrong.
      else if (event.kind === "missed" && !picked && hasMovedSince) judge(oldest, false);
      else if (event.kind === "solved" || (event.kind === "missed" && before.queue)) {
        const box = falling.find(({ question }) => question === event.question);
        const isDoubted = box !== undefined && takeAnswersFor(box, unplaced).length > 0;
        if (!isDoubted && event.kind === "solved") judge(box, true);
        else if (isDoubted && before.queue) judge(box, false);
      }
    }
  });
  const card = (question: Miss): string => cardOf(toListed(question));
  const tried = [...wrong.values()];
  // A test marks a wrong answer as a miss, without calling it a mistake.
  const alsoMissed = missed.filter(({ text }) => !tried.some((one) => one.text === text));
  const mistakes = [...tried, ...alsoMissed].flatMap((one) =>
    one.typed ? [[card(one), one.typed] as const] : [],
  );
  return {
    attempts,
    missed: [...new Set(missed.map(card))],
    ...(mistakes.length > 0 && { mistakes }),
  };
}
