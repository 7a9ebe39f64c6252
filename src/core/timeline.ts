import type { Millis, Rules, Shape, Step } from "./rules.ts";
import { playAgain, type Log } from "./run.ts";

/** Each moment at which the score changed, and the score from then on. */
export type Track = readonly (readonly [at: Millis, score: number])[];

export function trackOf<G extends Shape>(rules: Rules<G>, log: Log<G>): Track {
  const track: [Millis, number][] = [];
  const noted = (step: Step<G>, at: Millis): Step<G> => {
    const { score } = rules.result(step.state);
    if (score !== (track.at(-1)?.[1] ?? 0)) track.push([at, score]);
    return step;
  };
  const watched: Rules<G> = {
    ...rules,
    elapse: (state, at) => noted(rules.elapse(state, at), at),
    play: (state, move, at) => noted(rules.play(state, move, at), at),
  };
  playAgain(watched, log);
  return track;
}

export function scoreAt(track: Track, time: Millis): number {
  return track.findLast(([at]) => at <= time)?.[1] ?? 0;
}

/** Every game calls a wrong answer `mistake`, and a question that got away `missed`. */
export function mistakesOf<G extends Shape>(rules: Rules<G>, log: Log<G>): readonly Millis[] {
  return playAgain(rules, log)
    .events.filter(({ kind }) => kind === "mistake" || kind === "missed")
    .map(({ at }) => at);
}
