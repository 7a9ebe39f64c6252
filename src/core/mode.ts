import { NO_EVIDENCE, type Evidence } from "./attempt.ts";
import { message, type Message } from "./message.ts";
import type { Option } from "./option.ts";
import type { ListedQuestion } from "./question-list.ts";
import type { Replay } from "./replay.ts";
import type { GameTypes, Millis, Rules } from "./rules.ts";
import type { Log } from "./run.ts";
import { SLOW } from "./slow.ts";

type Options<G extends GameTypes> = Readonly<Record<string, Option<G["settings"]>>>;

/** The stars that a run won on one level. */
export type Award = readonly [level: number, stars: number];

export type RecordedRun<G extends GameTypes> = Log<G> & Pick<Replay, "result">;

/** What a mode practises, where each run gets a deck that is planned for its player. */
interface PracticeSubject {
  /** As the learner model names them. */
  readonly factKinds: readonly string[];
  /** The facts that one card asks, each with the answer that the card takes for it. */
  questionsOn(card: string): readonly ListedQuestion[];
}

/** One way to play a game. Whatever the rest of the arcade needs to know about it, the mode answers itself. */
export interface Mode<G extends GameTypes> {
  readonly title: Message;
  /** Its settings, tuning numbers included. */
  readonly preset: G["settings"];
  /** The presets that it had in earlier releases. Their runs stay standard, each on its own board. */
  readonly formerPresets: readonly G["settings"][];
  /** By their names in a URL. */
  readonly options: Options<G>;
  readonly pointsForAnswer: number;
  /** What `isPlayedOut` asks of the player, as an instruction. */
  readonly aim: Message;
  /** Whether the daily is played in this mode. */
  readonly hasDaily: boolean;
  /** Whether it can ask a list that someone wrote, which is then its setting `list`. */
  readonly takesLists: boolean;
  readonly practice: PracticeSubject | undefined;
  /** Whether `right` and `wrong` count flips of bits, so that one missed question can be several wrong. */
  countsFlips?(settings: G["settings"]): boolean;
  /** A test paper may ask from any path, so it goes by no game's name. Its `wrong` includes what was left blank. */
  readonly isPaper?: true;
  /** For a mode with long questions: how much of the time on one can count as real play. */
  readonly longestAnswer?: Millis;

  /** Whether these settings are played in this mode's way. */
  fits(settings: G["settings"]): boolean;
  /** The share of its `right` and `wrong` that pure guessing gets right. */
  guessable(settings: G["settings"]): number;
  /** Whether a run does an assignment that has no score to reach. */
  isPlayedOut(run: RecordedRun<G>, rules: Rules<G>): boolean;
  /** Undefined where there is no limit, or none that is known before the run starts. */
  highestScore(settings: G["settings"]): number | undefined;
  /** What a run shows about its player. */
  evidence(log: Log<G>, rules: Rules<G>): Evidence;
  awards(log: Log<G>, rules: Rules<G>): readonly Award[];
}

/** A mode states only how it differs from the usual. */
export type ModeDefinition<G extends GameTypes> = Pick<Mode<G>, "title" | "preset"> & Partial<Mode<G>>;

/** Of answers that are typed. */
export const USUALLY_GUESSED = 0.1;

export function endedWithScore({ result }: Pick<Replay, "result">): boolean {
  return result.finished && result.score > 0;
}

export function defineMode<G extends GameTypes>(definition: ModeDefinition<G>): Mode<G> {
  return {
    formerPresets: [],
    options: {},
    pointsForAnswer: 1,
    // For translators: What a pupil must do for a piece of work to count.
    aim: message("Score, and play to the end"),
    hasDaily: false,
    takesLists: false,
    practice: undefined,
    fits: () => true,
    guessable: () => USUALLY_GUESSED,
    isPlayedOut: endedWithScore,
    highestScore: () => undefined,
    evidence: () => NO_EVIDENCE,
    awards: () => [],
    ...definition,
  };
}

/** A mode's own options, and the one that every mode has. */
export function optionsOf<G extends GameTypes>(mode: Mode<G>): Options<G> {
  return { ...mode.options, slow: SLOW };
}
