import { boardOf, CUSTOM, variantOf } from "../core/board.ts";
import { A_MINUTE, activeTime, playedTime, recordedDayOf } from "../core/effort.ts";
import { isGuardianId } from "../core/guardian.ts";
import { evidenceOf } from "../core/findings.ts";
import type { Game } from "../core/game.ts";
import type { Path } from "../core/path.ts";
import { USUAL_GOAL, type Replay } from "../core/replay.ts";
import type { GameTypes, Millis } from "../core/rules.ts";
import { sparksOn } from "./earnings.ts";
import { guardiansBeaten, noteFeats, noteLearnt } from "./feats.ts";
import { absorb, type Learner } from "./learner.ts";
import { noveltyOf } from "./novelty.ts";
import { slipsIn } from "./slips.ts";

/** Sparks go on for this long after the goal, so that the game in which it is met is paid for. */
const AFTER_THE_GOAL: Millis = 2 * A_MINUTE;

/** Below this novelty, a player may wonder where their sparks are. */
const EASY = 0.5;

const customBoards = new Map<string, boolean>();

/** Settings that the arcade never offers may be far easier. */
function isCustom(game: Game<GameTypes>, replay: Replay, board: string): boolean {
  const found = customBoards.get(board) ?? variantOf(game, replay) === CUSTOM;
  customBoards.set(board, found);
  return found;
}

/** Changes the learner in place. Runs must come in the order in which they were started. `time` is that start, in days. */
export function foldRun(
  learner: Learner,
  paths: readonly Path[],
  game: Game<GameTypes>,
  replay: Replay,
  time: number,
): void {
  const { earnings } = learner;
  const evidence = evidenceOf(game, replay);
  const sitting = { ...evidence, slips: slipsIn(evidence), time, duration: activeTime(game, replay) };
  const board = boardOf(game, replay);
  if (isCustom(game, replay, board)) {
    absorb(learner, { ...sitting, steps: evidence.steps?.filter(({ step }) => !isGuardianId(step)) });
    return;
  }

  const today = recordedDayOf(replay, time) ?? Math.floor(time);
  const day = (earnings.days[today] ??= { played: 0, worth: 0, isGoalMet: false });
  const before = { sparks: sparksOn(day), rooms: guardiansBeaten(learner).length };
  const played = playedTime(game, replay);
  const goal = (replay.today?.goal ?? USUAL_GOAL) * A_MINUTE;
  const novelty = noveltyOf(learner, board, replay, evidence, time);
  day.worth += Math.round(novelty * Math.max(0, Math.min(played, goal + AFTER_THE_GOAL - day.played)));
  day.played += played;
  // A paper that was left has no marks, so nothing in it was wrong.
  const uncounted = replay.result.wrong > 0 ? sitting.duration - played : 0;
  if (uncounted > 0) day.uncounted = (day.uncounted ?? 0) + uncounted;
  day.isGoalMet ||= day.played >= goal;
  if (played > 0 && !earnings.games.includes(game.name)) earnings.games.push(game.name);

  const hasComeBack =
    evidence.steps?.some(
      (result) => result.kind === "played" && result.stars > 0 && learner.steps[result.step]?.fails,
    ) ?? false;
  absorb(learner, sitting);
  noteLearnt(learner, evidence.attempts, today);
  earnings.latest = {
    run: replay.id,
    addsRoom: guardiansBeaten(learner).length > before.rooms,
    wasEasy: novelty < EASY,
    wasHard: uncounted >= A_MINUTE,
    sparks: sparksOn(day) - before.sparks,
    feats: noteFeats({ learner, paths, series: evidence.series ?? 0, hasComeBack }, today),
  };
}
