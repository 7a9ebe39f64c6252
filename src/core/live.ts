// A live game asks one question after another until its time is up. This is the part of its rules that knows no game.
import * as v from "valibot";
import { message } from "./message.ts";
import { nth } from "./nth.ts";
import type { Option } from "./option.ts";
import type { Millis } from "./rules.ts";
import { listOf, whole } from "./schema.ts";

/** It is part of the run, so that a run's time is the room's. */
export const COUNTDOWN: Millis = 3000;
export const LIVE_SECONDS = { least: 5, most: 1800 };

export interface LiveSettings {
  /** From the end of the countdown. Extra time does not stretch it, since a room ends together. */
  readonly seconds: number;
  /** For questions at the player's own level: the steps, easiest first, and the index of the one to start on. */
  readonly ladder?: { readonly steps: readonly string[]; readonly from: number };
}

export function lengthOf({ seconds }: Pick<LiveSettings, "seconds">): Millis {
  return COUNTDOWN + 1000 * seconds;
}

export function liveSchema(steps: readonly string[]): v.GenericSchema<LiveSettings> {
  return v.strictObject({
    seconds: whole(LIVE_SECONDS.least, LIVE_SECONDS.most),
    ladder: v.optional(v.strictObject({ steps: listOf(v.picklist(steps), 1, 200), from: whole(0, 199) })),
  });
}

/** Where a live game's questions stand. */
export interface QuestionFeed<Question> {
  readonly current: Question;
  /** What is left of the latest deal. */
  readonly hand: readonly Question[];
  readonly deals: number;
  /** Missed questions, each with the count of `asked` at which it comes again. */
  readonly comebacks: readonly (readonly [due: number, question: Question])[];
  readonly asked: number;
  /** The place on a ladder, in half steps. */
  readonly height: number;
}

/** `deal` gives the same questions for the same number. On a ladder it is told which step to ask. */
export interface Source<Question> {
  deal(number: number, step: string | undefined): readonly Question[];
  textOf(question: Question): string;
}

/** In half steps. They balance where four answers in five are right. */
const CLIMB = { right: 1, missed: -4 };
/** A ladder asks its step and the two below it in turn, so that no one kind of question goes on for minutes. */
const MIXED = 3;
const COMEBACK_AFTER = 3;
/** A list may have only one question. */
const MOST_TRIES = 4;

function drawn<Question>(
  { ladder }: LiveSettings,
  source: Source<Question>,
  feed: Omit<QuestionFeed<Question>, "current">,
  last: string | undefined,
): QuestionFeed<Question> {
  const step = ladder && nth(ladder.steps, Math.max(0, Math.floor(feed.height / 2) - (feed.asked % MIXED)));
  let { hand, deals } = feed;
  for (let tries = 1; ; tries++) {
    if (hand.length === 0) hand = source.deal(deals++, step);
    const current = nth(hand, 0);
    hand = ladder ? [] : hand.slice(1);
    if (source.textOf(current) !== last || tries === MOST_TRIES) return { ...feed, current, hand, deals };
  }
}

function withinLadder({ ladder }: LiveSettings, height: number): number {
  return Math.max(0, Math.min(height, 2 * (ladder?.steps.length ?? 1) - 1));
}

export function startFeed<Question>(live: LiveSettings, source: Source<Question>): QuestionFeed<Question> {
  const height = withinLadder(live, 2 * (live.ladder?.from ?? 0));
  return drawn(live, source, { hand: [], deals: 0, comebacks: [], asked: 0, height }, undefined);
}

export function feedAfter<Question>(
  live: LiveSettings,
  source: Source<Question>,
  before: QuestionFeed<Question>,
  wasRight: boolean,
): QuestionFeed<Question> {
  const asked = before.asked + 1;
  const height = withinLadder(live, before.height + (wasRight ? CLIMB.right : CLIMB.missed));
  // On a ladder a miss was too hard for now, and the way down is the remedy.
  const comesBack = !wasRight && !live.ladder && before.comebacks.length < COMEBACK_AFTER - 1;
  const comebacks = comesBack
    ? [...before.comebacks, [asked + COMEBACK_AFTER, before.current] as const]
    : before.comebacks;
  const [due, question] = comebacks[0] ?? [];
  const feed = { ...before, asked, height, comebacks };
  return question && due === asked
    ? { ...feed, current: question, comebacks: comebacks.slice(1) }
    : drawn(live, source, feed, source.textOf(before.current));
}

/** The value of the option `place` for a player whose place is not known. */
export const ANY_PLACE = "any";
const NO_PLACE = "none";

export interface Climbable {
  /** Every step of the path. */
  readonly steps: readonly string[];
  /** Those that a ladder may ask. */
  readonly rungs: readonly string[];
  /** The rung on which someone unknown starts. */
  readonly start: string;
}

/** The ladder of someone on this step ends there, since they have not been taught what comes after. */
export function ladderTo(place: string, { steps, rungs, start }: Climbable): LiveSettings["ladder"] {
  if (place === ANY_PLACE) return { steps: rungs, from: rungs.indexOf(start) };
  const reached = rungs.filter((rung, at) => at === 0 || steps.indexOf(rung) <= steps.indexOf(place));
  return steps.includes(place) ? { steps: reached, from: reached.length - 1 } : undefined;
}

/** The options `seconds` and `place`. */
export function liveOptions<Settings extends { readonly live?: LiveSettings }>(
  path: Climbable,
): Record<"seconds" | "place", Option<Settings>> {
  const { least, most } = LIVE_SECONDS;
  return {
    seconds: {
      // For translators: What an option in an address may be. It follows “Try”.
      expects: message("a whole number from {least} to {most}", { least, most }),
      apply(settings, text) {
        const seconds = /^\d+$/.test(text) ? Number(text) : 0;
        return seconds >= least && seconds <= most
          ? { ...settings, live: { ...settings.live, seconds } }
          : undefined;
      },
      show: ({ live }) => String(live?.seconds),
    },
    place: {
      // For translators: What an option in an address may be. It follows “Try”. {any} is the word “any”, as it is typed.
      expects: message("{any}, or the name of a step, such as {example}", {
        any: ANY_PLACE,
        example: path.start,
      }),
      apply(settings, text) {
        const ladder = ladderTo(text, path);
        return ladder && { ...settings, live: { ...settings.live, ladder } };
      },
      show({ live }) {
        const { steps = [], from = 0 } = live?.ladder ?? {};
        return from < steps.length - 1 ? ANY_PLACE : (steps[from] ?? NO_PLACE);
      },
    },
  };
}
