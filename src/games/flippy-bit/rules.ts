import * as v from "valibot";
import type { Millis, Rules, Step } from "../../core/rules.ts";
import { whole } from "../../core/schema.ts";
import { BITS, isSet, weight } from "./byte.ts";
import { depthAt, landsAt, speedUp, speedUpAt, startDescent } from "./descent.ts";
import { withNextTarget } from "./spawn.ts";
import type { Event, FlippyBit, Move, Settings, State, Target } from "./types.ts";

const COUNT_FROM = 3;
const BEAT: Millis = 1000;
/** How long a resolved target takes to burst. */
export const BURST: Millis = 600;

function start(settings: Settings, seed: number): State {
  return {
    settings,
    seed,
    // One above the first count, and due at once, so that "3" is announced like "2" and "1".
    phase: { kind: "countdown", count: COUNT_FROM + 1, until: 0 },
    row: 0,
    targets: [],
    hits: [],
    recent: [],
    spawnAt: COUNT_FROM * BEAT,
    descent: startDescent(settings.ramp, COUNT_FROM * BEAT),
    score: 0,
    goodFlips: 0,
    badFlips: 0,
  };
}

function countDown(state: State, count: number, at: Millis): Step<FlippyBit> {
  if (count === 0) return { state: { ...state, phase: { kind: "playing" } }, events: [{ kind: "go" }] };
  return {
    state: { ...state, phase: { kind: "countdown", count, until: at + BEAT } },
    events: [{ kind: "count", count }],
  };
}

function resolve(state: State, lowest: Target, at: Millis): Step<FlippyBit> {
  const targets = state.targets.slice(1);
  const hits = [...state.hits, { ...lowest, at, depth: depthAt(state, lowest, at) }];
  const score = state.score + 1;
  return {
    state: { ...state, targets, hits, score, row: 0 },
    events: [{ kind: "hit", value: lowest.value, score }],
  };
}

/** Follows every change to the row or to which target is the lowest. */
function compareRow(state: State, events: readonly Event[], at: Millis): Step<FlippyBit> {
  const [lowest] = state.targets;
  if (state.settings.check === "line" || lowest?.value !== state.row) return { state, events };
  const hit = resolve(state, lowest, at);
  return { state: hit.state, events: [...events, ...hit.events] };
}

function land(state: State, lowest: Target, at: Millis): Step<FlippyBit> {
  if (lowest.value === state.row) return resolve(state, lowest, at);
  // The bits still to be set count as mistakes, or a run with nothing done would be flawless.
  const badFlips = state.badFlips + BITS.filter((bit) => isSet(lowest.value & ~state.row, bit)).length;
  return {
    state: { ...state, badFlips, hits: [], phase: { kind: "ended", missed: lowest, at } },
    events: [{ kind: "mistake", value: lowest.value, row: state.row }],
  };
}

function dueAt(state: State): Millis | undefined {
  const { phase, targets, hits } = state;
  if (phase.kind !== "playing") return phase.kind === "countdown" ? phase.until : undefined;
  const landing = targets[0] ? landsAt(state, targets[0]) : Infinity;
  return Math.min(landing, (hits[0]?.at ?? Infinity) + BURST, speedUpAt(state.descent), state.spawnAt);
}

function elapse(state: State, at: Millis): Step<FlippyBit> {
  const { phase, targets, hits } = state;
  if (phase.kind === "countdown") return countDown(state, phase.count - 1, at);
  if (targets[0] && landsAt(state, targets[0]) <= at) return land(state, targets[0], at);
  if (hits[0] && hits[0].at + BURST <= at) return { state: { ...state, hits: hits.slice(1) }, events: [] };
  if (speedUpAt(state.descent) <= at) {
    const descent = speedUp(state.descent, state.settings.ramp);
    return { state: { ...state, descent }, events: [{ kind: "speedUp", level: descent.level }] };
  }
  return compareRow(withNextTarget(state, at), [], at);
}

function flip(state: State, bit: number, at: Millis): Step<FlippyBit> {
  const row = state.row ^ weight(bit);
  const on = isSet(row, bit);
  const [lowest] = state.targets;
  const goodFlips = state.goodFlips + Number(lowest !== undefined && isSet(lowest.value, bit) === on);
  const badFlips = state.badFlips + Number(lowest !== undefined && isSet(lowest.value, bit) !== on);
  return compareRow({ ...state, row, goodFlips, badFlips }, [{ kind: "flipped", bit, on }], at);
}

function play(state: State, move: Move, at: Millis): Step<FlippyBit> {
  if (state.phase.kind !== "playing") return { state, events: [] };
  if (move.kind === "flip") return flip(state, move.bit, at);
  return state.row === 0
    ? { state, events: [] }
    : { state: { ...state, row: 0 }, events: [{ kind: "cleared" }] };
}

const span = whole(500, 600_000);

export const rules: Rules<FlippyBit> = {
  game: "flippy-bit",
  version: 1,
  settings: v.strictObject({
    check: v.picklist(["always", "line"]),
    fall: span,
    shortestSpawnGap: span,
    longestSpawnGap: span,
    ramp: v.strictObject({
      firstGap: span,
      shrink: whole(0, 600_000),
      shortestGap: span,
      step: whole(0, 100),
    }),
  }),
  move: v.variant("kind", [
    v.strictObject({ kind: v.literal("flip"), bit: whole(0, 7) }),
    v.strictObject({ kind: v.literal("clear") }),
  ]),
  start,
  dueAt,
  elapse,
  play,
  stage: ({ phase }) => (phase.kind === "ended" ? "over" : phase.kind === "playing" ? "active" : "busy"),
  result: (state) => ({ score: state.score, right: state.goodFlips, wrong: state.badFlips }),
};
