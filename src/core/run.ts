import type { Millis, Rules, Shape } from "./rules.ts";

export type TimedMove<G extends Shape> = readonly [at: Millis, move: G["move"]];
export type TimedEvent<G extends Shape> = G["event"] & { readonly at: Millis };

/** Everything that decides a run. */
export interface Log<G extends Shape> {
  readonly settings: G["settings"];
  readonly seed: number;
  readonly moves: readonly TimedMove<G>[];
  /** How far the run has been played. */
  readonly duration: Millis;
}

/** A log and the state that it leads to. */
export interface Run<G extends Shape> extends Log<G> {
  readonly state: G["state"];
}

export interface Progress<G extends Shape> {
  readonly run: Run<G>;
  readonly events: readonly TimedEvent<G>[];
}

export function startRun<G extends Shape>(rules: Rules<G>, settings: G["settings"], seed: number): Run<G> {
  return { settings, seed, moves: [], duration: 0, state: rules.start(settings, seed) };
}

/** Does all that is due up to and including `to`. A run that ends on the way stops at its end. */
export function advance<G extends Shape>(rules: Rules<G>, run: Run<G>, to: Millis): Progress<G> {
  const events: TimedEvent<G>[] = [];
  let { state, duration } = run;
  for (let at = rules.dueAt(state); at !== undefined && at <= to; at = rules.dueAt(state)) {
    const step = rules.elapse(state, at);
    for (const event of step.events) events.push({ ...event, at });
    state = step.state;
    duration = at;
  }
  if (rules.stage(state) !== "over") duration = Math.max(duration, to);
  return { run: { ...run, state, duration }, events };
}

/** What is due at a moment happens before a move made at that moment; what the move makes due follows it. */
function withMove<G extends Shape>(
  rules: Rules<G>,
  run: Run<G>,
  [at, move]: TimedMove<G>,
): Progress<G> & { readonly taken: boolean } {
  const before = advance(rules, run, at);
  const step = rules.play(before.run.state, move, at);
  if (step.state === before.run.state) return { ...before, taken: false };
  const after = advance(rules, { ...before.run, state: step.state }, at);
  const caused = step.events.map((event) => ({ ...event, at }));
  return { run: after.run, events: [...before.events, ...caused, ...after.events], taken: true };
}

/** Plays a move and records it, unless the rules ignore it. */
export function makeMove<G extends Shape>(rules: Rules<G>, run: Run<G>, move: TimedMove<G>): Progress<G> {
  const { run: next, events, taken } = withMove(rules, run, move);
  return { run: taken ? { ...next, moves: [...run.moves, move] } : next, events };
}

/** Takes a run that follows `log` on to the moment `to`. */
export function follow<G extends Shape>(rules: Rules<G>, from: Run<G>, log: Log<G>, to: Millis): Progress<G> {
  const events: TimedEvent<G>[] = [];
  let run = from;
  let made = from.moves.length;
  for (let move = log.moves[made]; move && move[0] <= to; move = log.moves[++made]) {
    const progress = withMove(rules, run, move);
    for (const event of progress.events) events.push(event);
    run = progress.run;
  }
  const rest = advance(rules, run, to);
  return { run: { ...rest.run, moves: log.moves.slice(0, made) }, events: events.concat(rest.events) };
}

/** Plays a log again from its start. */
export function playAgain<G extends Shape>(rules: Rules<G>, log: Log<G>): Progress<G> {
  return follow(rules, startRun(rules, log.settings, log.seed), log, log.duration);
}
