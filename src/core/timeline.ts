import type { Millis, Rules, Shape } from "./rules.ts";
import { follow, nextMomentOf, playAgain, startRun, type Log } from "./run.ts";

/** Each moment at which the score changed, and the score from then on. */
export type Track = readonly (readonly [at: Millis, score: number])[];

export function trackOf<G extends Shape>(rules: Rules<G>, log: Log<G>): Track {
  const track: [Millis, number][] = [];
  let run = startRun(rules, log.settings, log.seed);
  for (let at: Millis | undefined = 0; at !== undefined; at = nextMomentOf(rules, run, log)) {
    run = follow(rules, run, log, at).run;
    const { score } = rules.result(run.state);
    if (score !== (track.at(-1)?.[1] ?? 0)) track.push([at, score]);
  }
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
