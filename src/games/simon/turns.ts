import type { Rules } from "../../core/rules.ts";
import type { Log } from "../../core/run.ts";
import { watch } from "../../core/timeline.ts";
import { noteKey, stopwatchFrom, timesOn, type Turn } from "../../core/turns.ts";
import { stepIn } from "./modes/path.ts";
import { MEMORY_STEPS } from "./modes/steps.ts";
import type { Settings, Simon } from "./rules/types.ts";

/** The step that was played, or the next once it is won. In another mode, the first like it that reaches this length. */
function stepFor(settings: Settings, length: number, isBackwards: boolean): string | undefined {
  const own = stepIn(settings);
  if (own && length <= settings.goal) return own.id;
  const alike = MEMORY_STEPS.filter(
    ({ twist }) =>
      Boolean(twist.backwards) === isBackwards &&
      !twist.dark &&
      !twist.fresh &&
      !twist.turning &&
      !twist.faster,
  );
  const next = own
    ? MEMORY_STEPS[MEMORY_STEPS.indexOf(own) + 1]
    : alike.find(({ twist }) => twist.goal >= length);
  return (next ?? MEMORY_STEPS.findLast(({ twist }) => twist.backwards))?.id;
}

/** Each try at a series, from when it became the player's turn. */
export function simonTurns(log: Log<Simon>, rules: Rules<Simon>): readonly Turn[] {
  const turns: Turn[] = [];
  let clock = stopwatchFrom(0);
  watch(rules, log, (before, { state, events }, at, move) => {
    if (events.some(({ kind }) => kind === "yourTurn")) clock = stopwatchFrom(at);
    const { phase, series } = before;
    if (phase.kind !== "listening" || phase.matched === series.length) return;
    const isWrong = state.mistakes > before.mistakes;
    if (move?.kind === "press" || isWrong) noteKey(clock, at);
    const isRight = !isWrong && move?.kind === "press" && phase.matched + 1 === series.length;
    if (isRight || isWrong)
      turns.push({
        ...timesOn(clock),
        question: series.length,
        isRight,
        solvedAt: isRight ? at : undefined,
        step: stepFor(log.settings, series.length + Number(isRight), before.settings.backwards),
      });
  });
  return turns;
}
