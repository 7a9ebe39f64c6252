import { judge } from "../../../arithmetic/answers/judge.ts";
import { readAmount } from "../../../arithmetic/answers/typed.ts";
import { fightOver } from "../../../arithmetic/syllabus/fights.ts";
import { afterAnswer, attackIn } from "../../../core/fight.ts";
import { feedAfter, lengthOf, startFeed, type LiveSettings } from "../../../core/live.ts";
import { nth } from "../../../core/nth.ts";
import { STRUGGLE } from "../../../core/path.ts";
import type { Millis, Rules, Step } from "../../../core/rules.ts";
import { dealItems, liveSource, nextProbeItem } from "./quiz-deals.ts";
import { edited, entered, entryOf } from "./quiz-entry.ts";
import type { Item, Quiz, QuizSettings } from "./quiz-types.ts";
import { BURST, type Event, type FlippyBit, type Move, type State } from "./types.ts";

export type QuizState = State & { readonly quiz: Quiz; readonly settings: QuizSettings };

/** A missed question comes back after this many others: too late to copy, and soon enough to remember. */
const COMEBACK_AFTER = 3;

export function isQuiz(state: State): state is QuizState {
  return state.quiz !== undefined;
}

/** Undefined on a paper's last page, and once the quiz is over. */
export function itemInFocus({ quiz, phase }: QuizState): Item | undefined {
  return phase.kind === "playing" ? quiz.items[quiz.place] : undefined;
}

export function missesIn({ quiz }: QuizState): readonly Item[] {
  return quiz.items.filter(({ isRight }) => isRight === false);
}

function withQuizPart(state: QuizState, part: Partial<Quiz>): QuizState {
  return { ...state, quiz: { ...state.quiz, ...part } };
}

function withItem(state: QuizState, part: Partial<Item>): QuizState {
  const { items, place } = state.quiz;
  return withQuizPart(state, { items: items.with(place, { ...nth(items, place), ...part }) });
}

function turnedTo(state: QuizState, place: number, at: Millis): QuizState {
  const turned = withQuizPart(state, { place, since: at, refusal: undefined });
  return { ...turned, ...entryOf(state.quiz.items[place]), isCorrecting: false };
}

function ended(state: QuizState, events: readonly Event[], at: Millis): Step<FlippyBit> {
  return {
    state: { ...state, phase: { kind: "ended", missed: undefined, at } },
    events: [...events, { kind: "completed" }],
  };
}

function goOn(before: QuizState, event: Event, at: Millis): Step<FlippyBit> {
  const state = turnedTo(before, before.quiz.place + 1, at);
  const isStruggle = state.settings.way === "alone" && missesIn(state).length >= STRUGGLE;
  return itemInFocus(state) && !isStruggle ? { state, events: [event] } : ended(state, [event], at);
}

/** A guardian and a live game choose each question by the answer before it. */
function withNextQuestion(state: QuizState): QuizState {
  const { fight: before, live, items } = state.quiz;
  if (live) {
    const feed = feedAfter(live, liveSource(state.settings, state.seed), live.feed, !state.isCorrecting);
    return withQuizPart(state, { live: { ...live, feed }, items: [...items, feed.current] });
  }
  if (!before) return state;
  const fight = afterAnswer(before, !state.isCorrecting);
  const attack = attackIn(fight);
  return withQuizPart(state, { fight, items: attack ? [...items, attack] : items });
}

function hit(state: QuizState, at: Millis): Step<FlippyBit> {
  return goOn(withNextQuestion(state), { kind: "hit", value: state.row, score: scoreOf(state) }, at);
}

/** The answer is shown, and the question waits until the player has entered it. */
function miss(
  before: QuizState,
  { step, question, isRepeat }: Item,
  given: string,
  at: Millis,
): Step<FlippyBit> {
  const state = withItem(before, { given, isRight: false });
  const { items, place } = state.quiz;
  const comesBack = state.settings.way === "alone" && !isRepeat;
  const next = comesBack
    ? items.toSpliced(place + 1 + COMEBACK_AFTER, 0, { step, question, isRepeat: true })
    : items;
  return {
    state: {
      ...withQuizPart(state, { items: next, since: at, refusal: undefined }),
      typed: "",
      isCorrecting: true,
    },
    events: [{ kind: "misread", typed: given }],
  };
}

function probed(before: QuizState, given: string, isRight: boolean, at: Millis): Step<FlippyBit> {
  const state = withItem(before, { given, isRight });
  const { items } = state.quiz;
  const next = nextProbeItem(state.settings, items, state.seed);
  return goOn(next ? withQuizPart(state, { items: [...items, next] }) : state, { kind: "noted" }, at);
}

/** A paper keeps whatever was entered, however the question is left. */
function withEntryKept(state: QuizState): QuizState {
  const item = itemInFocus(state);
  return item ? withItem(state, { given: entered(state, item.question) }) : state;
}

function handIn(before: QuizState, at: Millis): Step<FlippyBit> {
  const state = withEntryKept(before);
  const items = state.quiz.items.map((item) => {
    const { question, given = "" } = item;
    return { ...item, given, isRight: given !== "" && judge(question.answer, given) === "right" };
  });
  return ended(withQuizPart(state, { items }), [], at);
}

function turn(state: QuizState, to: number, at: Millis): Step<FlippyBit> {
  return { state: turnedTo(withEntryKept(state), to, at), events: [{ kind: "noted" }] };
}

/** Undefined where there is nothing new to judge, as after a doubled press. */
function submit(state: QuizState, item: Item, at: Millis): Step<FlippyBit> | undefined {
  const { way } = state.settings;
  const given = entered(state, item.question);
  if (given === "") return undefined;
  const judgement = judge(item.question.answer, given);
  const refused = (kind: "unreadable" | "misfired"): Step<FlippyBit> | undefined => {
    if (judgement === "right" || (state.row > 0 && given === (state.quiz.refusal?.typed ?? item.given)))
      return undefined;
    return {
      state: { ...withQuizPart(state, { refusal: { judgement, typed: given, at } }), typed: "" },
      events: [{ kind }],
    };
  };
  // To say that only the form is wrong would give away that the value is right. Another unit gives nothing away.
  const mayHint = way !== "paper" || readAmount(given)?.unit !== undefined;
  if (judgement === "unreadable" || (judgement === "other-form" && mayHint)) return refused("unreadable");
  if (way === "paper") return turn(state, state.quiz.place + 1, at);
  if (way === "placement") return probed(state, given, judgement === "right", at);
  if (state.isCorrecting) return judgement === "right" ? hit(state, at) : refused("misfired");
  return judgement === "right"
    ? hit(withItem(state, { given, isRight: true }), at)
    : miss(state, item, given, at);
}

function pass(state: QuizState, item: Item, at: Millis): Step<FlippyBit> | undefined {
  const { way } = state.settings;
  if (way === "paper" || state.isCorrecting) return undefined;
  return way === "placement" ? probed(state, "", false, at) : miss(state, item, "", at);
}

function play(state: QuizState, move: Move, at: Millis): Step<FlippyBit> | undefined {
  const { items, place, since } = state.quiz;
  const isPaper = state.settings.way === "paper";
  const item = itemInFocus(state);
  // The second tap of a double one must not answer the question that the first has brought up.
  const isSeen = at >= since + BURST;
  if (move.kind === "turn")
    return isPaper && move.to !== place && move.to <= items.length ? turn(state, move.to, at) : undefined;
  if (!item) return move.kind === "submit" && isSeen ? handIn(state, at) : undefined;
  if (move.kind === "submit") return submit(state, item, at);
  if (move.kind === "pass") return isSeen ? pass(state, item, at) : undefined;
  const step = move.kind === "pick" && !isSeen ? undefined : edited(state, item.question, move);
  return step && move.kind === "pick" && !isPaper && isQuiz(step.state) ? submit(step.state, item, at) : step;
}

/** The questions that were right the first time. A paper has none until it is marked. */
export function scoreOf({ quiz }: QuizState): number {
  return quiz.items.filter(({ isRight, isRepeat }) => isRight && !isRepeat).length;
}

function startQuiz(settings: QuizSettings, seed: number, startsAt: Millis): Quiz {
  const { way, timeEach, count, topics, style = "shields" } = settings;
  const fight = way === "guardian" ? fightOver([...new Set(topics.flat())], style, seed) : undefined;
  const first = way === "placement" ? nextProbeItem(settings, [], seed) : fight && attackIn(fight);
  return {
    fight,
    items: first ? [first] : dealItems(settings, seed),
    place: 0,
    since: startsAt - BURST,
    endsAt: way === "paper" && timeEach ? startsAt + count * timeEach : undefined,
  };
}

function startLive(settings: QuizSettings, live: LiveSettings, seed: number, startsAt: Millis): Quiz {
  const feed = startFeed(live, liveSource(settings, seed));
  return {
    live: { ...live, feed },
    items: [feed.current],
    place: 0,
    since: startsAt - BURST,
    endsAt: lengthOf(live),
  };
}

function timeUp(state: QuizState, at: Millis): Step<FlippyBit> {
  return state.quiz.live ? ended(state, [], at) : handIn(state, at);
}

function isUnderWay(state: State): state is QuizState {
  return isQuiz(state) && state.phase.kind === "playing";
}

/** Adds quizzes to the rules, from the end of the countdown. Every other way to play is passed on to them. */
export function withQuiz(rules: Rules<FlippyBit>): Rules<FlippyBit> {
  return {
    ...rules,
    start(stored, seed) {
      const state = rules.start(stored, seed);
      const { settings, spawnAt } = state;
      if (settings.kind !== "quiz") return state;
      return {
        ...state,
        quiz: stored.live
          ? startLive(settings, stored.live, seed, spawnAt)
          : startQuiz(settings, seed, spawnAt),
      };
    },
    dueAt: (state) => (isUnderWay(state) ? state.quiz.endsAt : rules.dueAt(state)),
    elapse: (state, at) => (isUnderWay(state) ? timeUp(state, at) : rules.elapse(state, at)),
    play: (state, move, at) =>
      isUnderWay(state) ? (play(state, move, at) ?? { state, events: [] }) : rules.play(state, move, at),
    result(state) {
      if (!isQuiz(state)) return rules.result(state);
      const right = state.quiz.items.filter(({ isRight }) => isRight).length;
      return { score: scoreOf(state), right, wrong: missesIn(state).length };
    },
  };
}
