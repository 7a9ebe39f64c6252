import type { Award } from "../../../core/mode.ts";
import { choice } from "../../../core/option.ts";
import type { Rules } from "../../../core/rules.ts";
import { playAgain, type Log } from "../../../core/run.ts";
import type { MathMagician, Settings, State } from "../rules/types.ts";
import { highestScore } from "./highest-score.ts";
import { kindOf, mathMagicianMode } from "./mathmagician-mode.ts";
import { AT_OWN_PACE, GENTLE_LANES } from "./presets.ts";

const QUEST_TOPICS = [
  "within-twenty",
  "multiply-divide",
  "mixed",
  "missing-number",
  "negatives",
  "squares-roots",
  "precedence",
  "fractions-of",
  "percentages",
  "decimals",
  "adding-fractions",
  "solve-for-x",
];

export const QUEST: Settings = {
  ...AT_OWN_PACE,
  levels: QUEST_TOPICS.map((topic) => ({ topic, count: 20, lanes: GENTLE_LANES })),
  firstLevel: 1,
  breather: 5000,
  lives: 3,
};

/** The lives that were left over are a level's stars. */
export function awardsIn({ settings: { lives, firstLevel }, finished }: State): readonly Award[] {
  if (lives === Infinity) return [];
  return finished.map((misses, index) => [firstLevel + index, lives - misses]);
}

function awards(log: Log<MathMagician>, rules: Rules<MathMagician>): readonly Award[] {
  return awardsIn(playAgain(rules, log).run.state);
}

const LEVEL_NUMBERS = QUEST_TOPICS.map((_, index) => index + 1);

export const quest = mathMagicianMode({
  title: "Quest",
  preset: QUEST,
  options: { level: choice("firstLevel", LEVEL_NUMBERS) },
  highestScore,
  fits: (settings) => kindOf(settings) === "falling" && settings.lives !== undefined,
  aim: "Clear the level",
  isPlayedOut: (run, rules) => awards(run, rules).length > 0,
  awards,
});
