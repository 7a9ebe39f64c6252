// The rules of a tug of war, in which each team answers its own questions at its own speed.
import type { Answer } from "../../../../arithmetic/answers/answer.ts";
import { judge, type Judgement } from "../../../../arithmetic/answers/judge.ts";
import { LONGEST_ANSWER } from "../../../../arithmetic/numbers/notation.ts";
import type { Question } from "../../../../arithmetic/questions.ts";
import { nth } from "../../../../core/nth.ts";
import type { Millis, Step } from "../../../../core/rules.ts";
import { TEAMS, type Team } from "../../../ui/team-words.ts";
import type { BoardRules } from "../parts/board-game.ts";

interface Standing {
  readonly points: number;
  readonly asked: number;
}

export type Turn =
  | {
      readonly kind: "answering";
      readonly typed: string;
      /** Why what is typed was not taken. */
      readonly hint?: { readonly answer: Answer; readonly judgement: Judgement };
    }
  | { readonly kind: "right" | "wrong"; readonly until: Millis };

interface Side extends Standing {
  readonly turn: Turn;
}

interface Settings {
  readonly deck: readonly Question[];
  readonly goal: number;
  /** For a game that goes on after a reload. */
  readonly standings?: Readonly<Record<Team, Standing>> | undefined;
}

export interface State {
  readonly settings: Settings;
  /** The seconds that are left before the start. */
  readonly countdown: number;
  readonly sides: Readonly<Record<Team, Side>>;
}

type Move = { readonly team: Team } & (
  | { readonly kind: "type"; readonly text: string }
  | { readonly kind: "submit" }
  | { readonly kind: "pick"; readonly index: number }
);

export type Event =
  | { readonly kind: "tick" | "go" }
  | { readonly kind: "right" | "won"; readonly team: Team; readonly points: number }
  | { readonly kind: "asked" | "wrong" | "again"; readonly team: Team; readonly question: Question };

export interface Tug {
  readonly settings: Settings;
  readonly state: State;
  readonly move: Move;
  readonly event: Event;
}

const COUNTDOWN = 3;
export const START: Millis = COUNTDOWN * 1000;
/** After a right answer it keeps a double tap off the next question. After a wrong one it makes guessing slow. */
export const WAITS: Readonly<Record<"right" | "wrong", Millis>> = { right: 700, wrong: 3500 };

const ANSWERING: Turn = { kind: "answering", typed: "" };

/** The teams start half a deck apart, so there is nothing to copy. */
export function questionFor({ settings: { deck }, sides }: State, team: Team): Question {
  const offset = team === "suns" ? 0 : Math.floor(deck.length / 2);
  return nth(deck, (offset + sides[team].asked) % deck.length);
}

export function winnerOf({ settings, sides }: State): Team | undefined {
  return TEAMS.find((team) => sides[team].points >= settings.goal);
}

function withSide(state: State, team: Team, change: Partial<Side>): State {
  return { ...state, sides: { ...state.sides, [team]: { ...state.sides[team], ...change } } };
}

function waitsUntil({ turn }: Side): Millis {
  return turn.kind === "answering" ? Infinity : turn.until;
}

function dueAt(state: State): Millis | undefined {
  if (winnerOf(state)) return undefined;
  if (state.countdown > 0) return START - 1000 * (state.countdown - 1);
  const due = Math.min(...TEAMS.map((team) => waitsUntil(state.sides[team])));
  return due === Infinity ? undefined : due;
}

function asked(state: State, team: Team): Event {
  return { kind: "asked", team, question: questionFor(state, team) };
}

function elapse(before: State, at: Millis): Step<Tug> {
  if (before.countdown > 0) {
    const state = { ...before, countdown: before.countdown - 1 };
    if (state.countdown > 0) return { state, events: [{ kind: "tick" }] };
    return { state, events: [{ kind: "go" }, ...TEAMS.map((team) => asked(state, team))] };
  }
  const team = waitsUntil(before.sides.suns) === at ? "suns" : "moons";
  const state = withSide(before, team, { asked: before.sides[team].asked + 1, turn: ANSWERING });
  return { state, events: [asked(state, team)] };
}

function right(before: State, team: Team, at: Millis): Step<Tug> {
  const points = before.sides[team].points + 1;
  const state = withSide(before, team, { points, turn: { kind: "right", until: at + WAITS.right } });
  return { state, events: [{ kind: winnerOf(state) ? "won" : "right", team, points }] };
}

/** A choice can be guessed, so a wrong one costs points: enough that guessing loses more than it gains. */
function costOfMissing({ answer }: Question): number {
  if (answer.kind !== "choice") return 0;
  return answer.choices.length === 2 ? 2 : 1;
}

function wrong(before: State, team: Team, at: Millis): Step<Tug> {
  const question = questionFor(before, team);
  const points = Math.max(0, before.sides[team].points - costOfMissing(question));
  const state = withSide(before, team, { points, turn: { kind: "wrong", until: at + WAITS.wrong } });
  return { state, events: [{ kind: "wrong", team, question }] };
}

function play(state: State, move: Move, at: Millis): Step<Tug> {
  const { team } = move;
  const { turn } = state.sides[team];
  const question = questionFor(state, team);
  const { answer } = question;
  const ignored = { state, events: [] };
  if (state.countdown > 0 || winnerOf(state) || turn.kind !== "answering") return ignored;
  if (answer.kind === "choice") {
    const choice = move.kind === "pick" ? answer.choices[move.index] : undefined;
    if (choice === undefined) return ignored;
    return (choice === answer.right ? right : wrong)(state, team, at);
  }
  if (move.kind === "type") {
    const typed = move.text.slice(0, LONGEST_ANSWER);
    return { state: withSide(state, team, { turn: { kind: "answering", typed } }), events: [] };
  }
  if (move.kind === "pick" || !turn.typed.trim()) return ignored;
  const judgement = judge(answer, turn.typed);
  if (judgement === "right") return right(state, team, at);
  if (judgement === "wrong") return wrong(state, team, at);
  return {
    state: withSide(state, team, { turn: { ...turn, hint: { answer, judgement } } }),
    events: [{ kind: "again", team, question }],
  };
}

/** A question that has been judged is used up, so a reload cannot bring back one whose answer was shown. */
export function standingOf({ points, asked, turn }: Side): Standing {
  return { points, asked: turn.kind === "answering" ? asked : asked + 1 };
}

export const tug: BoardRules<Tug> = {
  start(settings) {
    const side = (team: Team): Side => ({
      points: 0,
      asked: 0,
      ...settings.standings?.[team],
      turn: ANSWERING,
    });
    return { settings, countdown: COUNTDOWN, sides: { suns: side("suns"), moons: side("moons") } };
  },
  dueAt,
  elapse,
  play,
  stage(state) {
    if (winnerOf(state)) return "over";
    return state.countdown > 0 ? "busy" : "active";
  },
};
