import type { Millis, Rules, GameTypes, Step } from "./rules.ts";

export type TimedMove<G extends GameTypes> = readonly [at: Millis, move: G["move"]];
export type TimedEvent<G extends GameTypes> = G["event"] & { readonly at: Millis };

/** Everything that decides a run. */
export interface Log<G extends GameTypes> {
  readonly settings: G["settings"];
  readonly seed: number;
  readonly moves: readonly TimedMove<G>[];
  /** How far the run has been played. */
  readonly duration: Millis;
}

/** A log and the state that it leads to. */
export interface Run<G extends GameTypes> extends Log<G> {
  readonly state: G["state"];
}

export interface Progress<G extends GameTypes> {
  readonly run: Run<G>;
  readonly events: readonly TimedEvent<G>[];
}

export function startRun<G extends GameTypes>(
  rules: Rules<G>,
  settings: G["settings"],
  seed: number,
): Run<G> {
  return { settings, seed, moves: [], duration: 0, state: rules.start(settings, seed) };
}

/** A run in the making. One call owns it from start to end, so it is changed in place: verifying must be fast. */
interface Draft<G extends GameTypes> {
  state: G["state"];
  duration: Millis;
  readonly events: TimedEvent<G>[];
}

function draftOf<G extends GameTypes>({ state, duration }: Run<G>): Draft<G> {
  return { state, duration, events: [] };
}

function take<G extends GameTypes>(draft: Draft<G>, { state, events }: Step<G>, at: Millis): void {
  draft.state = state;
  draft.duration = at;
  for (const event of events) draft.events.push({ at, ...event });
}

/** Does all that is due up to and including `to`. A run that ends on the way stops at its end. */
function passTime<G extends GameTypes>(rules: Rules<G>, draft: Draft<G>, to: Millis): void {
  for (let at = rules.dueAt(draft.state); at !== undefined && at <= to; at = rules.dueAt(draft.state))
    take(draft, rules.elapse(draft.state, at), at);
  if (rules.stage(draft.state) !== "over") draft.duration = Math.max(draft.duration, to);
}

/** What is due at a moment happens before a move made at that moment. Says whether the rules took the move. */
function tryMove<G extends GameTypes>(rules: Rules<G>, draft: Draft<G>, [at, move]: TimedMove<G>): boolean {
  passTime(rules, draft, at);
  const step = rules.play(draft.state, move, at);
  if (step.state === draft.state) return false;
  take(draft, step, at);
  return true;
}

function progressOf<G extends GameTypes>(
  { settings, seed }: Log<G>,
  moves: Log<G>["moves"],
  { state, duration, events }: Draft<G>,
): Progress<G> {
  return { run: { settings, seed, moves, duration, state }, events };
}

export function advance<G extends GameTypes>(rules: Rules<G>, run: Run<G>, to: Millis): Progress<G> {
  const draft = draftOf(run);
  passTime(rules, draft, to);
  return progressOf(run, run.moves, draft);
}

/** Plays a move and all that it makes due at once, and records it unless the rules ignore it. */
export function makeMove<G extends GameTypes>(rules: Rules<G>, run: Run<G>, move: TimedMove<G>): Progress<G> {
  const draft = draftOf(run);
  const taken = tryMove(rules, draft, move);
  passTime(rules, draft, move[0]);
  return progressOf(run, taken ? [...run.moves, move] : run.moves, draft);
}

interface Followed<G extends GameTypes> extends Progress<G> {
  /** The index of the first move that the rules ignored. A true log has none. */
  readonly ignored: number | undefined;
}

/** Takes a run that follows `log` on to the moment `to`, or to the log's end. */
export function follow<G extends GameTypes>(
  rules: Rules<G>,
  run: Run<G>,
  log: Log<G>,
  to: Millis,
): Followed<G> {
  const draft = draftOf(run);
  let made = run.moves.length;
  let ignored: number | undefined;
  for (let move = log.moves[made]; move && move[0] <= to; move = log.moves[++made])
    if (!tryMove(rules, draft, move)) ignored ??= made;
  passTime(rules, draft, Math.min(to, log.duration));
  const moves = made === run.moves.length ? run.moves : log.moves.slice(0, made);
  return { ...progressOf(log, moves, draft), ignored };
}

/** When a run that follows `log` next changes, unless it is at the log's end. */
export function nextMomentOf<G extends GameTypes>(
  rules: Rules<G>,
  run: Run<G>,
  log: Log<G>,
): Millis | undefined {
  if (run.duration >= log.duration || rules.stage(run.state) === "over") return undefined;
  return Math.min(
    rules.dueAt(run.state) ?? Infinity,
    log.moves[run.moves.length]?.[0] ?? Infinity,
    log.duration,
  );
}

/** Plays a log again from its start. */
export function playAgain<G extends GameTypes>(
  rules: Rules<G>,
  log: Log<G>,
  to: Millis = log.duration,
): Followed<G> {
  return follow(rules, startRun(rules, log.settings, log.seed), log, Math.min(to, log.duration));
}
