import * as v from "valibot";
import { nth } from "../../core/nth.ts";
import { dice, pick } from "../../core/random.ts";
import type { Millis, Rules, Step } from "../../core/rules.ts";
import { whole } from "../../core/schema.ts";
import { PADS, type Move, type Pad, type Phase, type Settings, type Simon, type State } from "./types.ts";

/** How long a pad answers a press. */
const PRESS_GLOW: Millis = 260;

function padAt(seed: number, draw: number, step: number): Pad {
  return pick(dice(seed, `series ${draw}`, step), PADS);
}

function showing(settings: Settings, at: Millis): Extract<Phase, { kind: "showing" }> {
  return { kind: "showing", shown: 0, until: at + settings.breath };
}

function start(settings: Settings, seed: number): State {
  return {
    settings,
    seed,
    draw: 0,
    series: [padAt(seed, 0, 0)],
    phase: showing(settings, 0),
    lit: undefined,
    strict: settings.strict,
    longest: 0,
    rightPresses: 0,
    mistakes: 0,
  };
}

/** Short series often come out the same twice, and that would not feel new. */
function withNewSeries(state: State): State {
  for (let draw = state.draw + 1; ; draw++) {
    const series = state.series.map((_, step) => padAt(state.seed, draw, step));
    if (series.some((pad, step) => pad !== state.series[step])) return { ...state, draw, series };
  }
}

/** The player's turn begins as the last pad goes dark, so that an eager first press is not lost. */
function showNext(state: State, shown: number, at: Millis): Step<Simon> {
  const pad = state.series[shown];
  if (!pad)
    return { state: { ...state, phase: { kind: "listening", matched: 0 } }, events: [{ kind: "yourTurn" }] };
  const { tone, gap } = state.settings;
  const until = at + tone + (shown + 1 < state.series.length ? gap : 0);
  return {
    state: { ...state, lit: { pad, until: at + tone }, phase: { kind: "showing", shown: shown + 1, until } },
    events: [{ kind: "padLit", pad, by: "game", length: tone }],
  };
}

function dueAt({ lit, phase }: State): Millis | undefined {
  if (!("until" in phase)) return lit?.until;
  return Math.min(phase.until, lit?.until ?? Infinity);
}

function elapse(state: State, at: Millis): Step<Simon> {
  const { lit, phase, settings } = state;
  if (lit?.until === at) return { state: { ...state, lit: undefined }, events: [] };
  if (phase.kind === "showing") return showNext(state, phase.shown, at);
  if (phase.kind === "error")
    return {
      state: { ...(state.strict ? withNewSeries(state) : state), phase: showing(settings, at) },
      events: [],
    };
  return { state: { ...state, lit: undefined, phase: { kind: "ended" } }, events: [] };
}

function press(before: State, matched: number, pad: Pad, at: Millis): Step<Simon> {
  const { settings, series } = before;
  const lit = { pad, until: at + PRESS_GLOW };
  const expected = nth(series, matched);
  if (pad !== expected) {
    const phase: Phase = { kind: "error", expected, until: at + settings.errorNotice };
    return {
      state: { ...before, lit, phase, mistakes: before.mistakes + 1 },
      events: [{ kind: "mistake", pressed: pad, expected }],
    };
  }

  const state = { ...before, lit, rightPresses: before.rightPresses + 1 };
  const padLit = { kind: "padLit", pad, by: "player", length: PRESS_GLOW } as const;
  const { length } = series;
  if (matched + 1 < length)
    return { state: { ...state, phase: { kind: "listening", matched: matched + 1 } }, events: [padLit] };
  if (length === settings.goal)
    return {
      state: { ...state, longest: length, phase: { kind: "won", until: at + settings.celebration } },
      events: [padLit, { kind: "won" }],
    };
  const longer = [...series, padAt(state.seed, state.draw, length)];
  return {
    state: { ...state, longest: length, series: longer, phase: { ...showing(settings, at), longer: true } },
    events: [padLit, { kind: "repeated", length }],
  };
}

function play(state: State, move: Move, at: Millis): Step<Simon> {
  const { phase } = state;
  if (move.kind === "press" && phase.kind === "listening") return press(state, phase.matched, move.pad, at);
  if (move.kind === "strict" && move.on !== state.strict && phase.kind !== "ended")
    return { state: { ...state, strict: move.on }, events: [] };
  if (move.kind === "again" && (phase.kind === "showing" || phase.kind === "listening"))
    return { state: { ...state, lit: undefined, phase: showing(state.settings, at) }, events: [] };
  return { state, events: [] };
}

const span = whole(50, 60_000);

export const rules: Rules<Simon> = {
  game: "simon",
  version: 1,
  settings: v.strictObject({
    goal: whole(1, 99),
    strict: v.boolean(),
    breath: span,
    tone: span,
    gap: span,
    errorNotice: span,
    celebration: span,
  }),
  move: v.variant("kind", [
    v.strictObject({ kind: v.literal("press"), pad: v.picklist(PADS) }),
    v.strictObject({ kind: v.literal("strict"), on: v.boolean() }),
    v.strictObject({ kind: v.literal("again") }),
  ]),
  start,
  dueAt,
  elapse,
  play,
  stage: ({ phase }) => (phase.kind === "ended" ? "over" : phase.kind === "listening" ? "active" : "busy"),
  result: (state) => ({ score: state.longest, right: state.rightPresses, wrong: state.mistakes }),
};
