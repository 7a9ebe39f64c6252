// Simulated learners who know every step before theirs and none after, and slip one time in ten.
import { upTo } from "../../src/core/nth.ts";
import { dice } from "../../src/core/random.ts";
import { makeMove, startRun, advance } from "../../src/core/run.ts";
import { showAnswer } from "../../src/arithmetic/questions.ts";
import { NUMBER_STEPS, NUMBER_WORLDS } from "../../src/arithmetic/path/worlds.ts";
import { placedAt, placement } from "../../src/games/mathmagician/modes/placement.ts";
import { unsolved } from "../../src/games/mathmagician/rules/field.ts";
import { probeIn } from "../../src/games/mathmagician/rules/placement.ts";
import { rules } from "../../src/games/mathmagician/rules/rules.ts";
import type { Figures } from "../figures.ts";

const THINKING = 2000;
const SHORTEST_WORLD = Math.min(...NUMBER_WORLDS.map(({ steps }) => steps.length));

interface Placed {
  /** In steps. Above zero is too high. */
  readonly off: number;
  readonly questions: number;
}

/** `luck` is the percentage of unknown steps that are answered rightly all the same. */
function placed(known: number, seed: number, luck: number): Placed {
  const roll = dice(seed, "placing", known);
  let run = advance(rules, startRun(rules, placement.preset, seed), THINKING).run;
  for (let [box] = unsolved(run.state); box; [box] = unsolved(run.state)) {
    const isRight = roll(1, 100) <= ((probeIn(run.state) ?? 0) < known ? 90 : luck);
    run = makeMove(rules, run, [run.duration, { kind: "type", text: showAnswer(box.question) }]).run;
    run = makeMove(rules, run, [run.duration, { kind: isRight ? "submit" : "pass" }]).run;
    run = advance(rules, run, run.duration + THINKING).run;
  }
  const step = placedAt(run.state);
  return { off: step ? NUMBER_STEPS.indexOf(step) - known : NaN, questions: run.state.probes?.length ?? 0 };
}

export function placings(seeds = 40, lucks = [0, 10]): Figures {
  const rows = lucks.map((luck) => {
    const all = upTo(NUMBER_STEPS.length).flatMap((known) =>
      upTo(seeds).map((seed) => placed(known, seed, luck)),
    );
    const percent = (holds: (off: number) => boolean): number =>
      Number(((100 * all.filter(({ off }) => holds(off)).length) / all.length).toFixed(1));
    const figures = {
      "% within 3 steps (target 90)": percent((off) => Math.abs(off) <= 3),
      "% a world too high (target under 1)": percent((off) => off >= SHORTEST_WORLD),
      "mean questions": Number(
        (all.reduce((sum, { questions }) => sum + questions, 0) / all.length).toFixed(1),
      ),
      "most questions": Math.max(...all.map(({ questions }) => questions)),
    };
    return [`${luck}% lucky`, figures] as const;
  });
  return Object.fromEntries(rows);
}
