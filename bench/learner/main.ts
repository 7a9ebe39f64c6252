// Judges the learner model. docs/learning.md has the method.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { decode } from "../../src/files/encodings/text.ts";
import type { Figures } from "../figures.ts";
import { logLoss, predictions, readAnswers, runningMeans, type Answered } from "./answers.ts";
import { fairness } from "./fairness.ts";
import { children, fit, halves, improving, withoutFeatures } from "./fit.ts";
import { ABILITIES } from "./simulated.ts";
import { mastery, newcomers } from "./teaching.ts";
import { weakTables } from "./weak-table.ts";
import { placings } from "./placing.ts";

const WHERE = `For real answers, run: npm run bench:learner -- FILE [--predictions | --fit]
FILE is a CSV of learner,item,correct,rt_ms. The figures in docs/learning.md use Thomas J. Faulkenberry's data, from
results/data in https://github.com/tomfaulkenberry/arithmeticVerification (commit ffb8cd71), reduced to those columns.`;

function answersIn(file: string): Answered[] {
  try {
    // npm runs scripts in the project's folder, not the caller's.
    return readAnswers(decode(readFileSync(resolve(process.env.INIT_CWD ?? "", file))));
  } catch (error) {
    console.error(`${file}: ${error instanceof Error ? error.message : String(error)}\n${WHERE}`);
    return process.exit(1);
  }
}

function losses(sets: Readonly<Record<string, readonly Answered[]>>): Figures {
  const loss = (answers: readonly Answered[], predict: typeof runningMeans): number =>
    Number(logLoss(answers, predict(answers)).toFixed(4));
  return Object.fromEntries(
    Object.entries(sets).map(([name, answers]) => [
      name,
      {
        answers: answers.length,
        model: loss(answers, predictions),
        "running mean": loss(answers, runningMeans),
      },
    ]),
  );
}

function show(title: string, figures: Figures): void {
  console.log(`\n${title}`);
  console.table(figures);
}

const { values, positionals } = parseArgs({
  options: { predictions: { type: "boolean" }, fit: { type: "boolean" }, live: { type: "boolean" } },
  allowPositionals: true,
});
if (values.live) {
  show("Simulated classes in a live game: ratios of pupils' power", await fairness());
  process.exit();
}

const people = positionals[0] === undefined ? undefined : answersIn(positionals[0]);

if (!people) console.error(WHERE);
if (values.predictions ?? values.fit) {
  if (!people) process.exit(2);
  console.log(
    values.fit
      ? fit(halves(people)[0])
      : predictions(people)
          .map((chance) => chance.toPrecision(8))
          .join("\n"),
  );
} else {
  if (people) {
    const [fitting, leftOut] = halves(people);
    show(
      "Log-loss on the file (target 0.187)",
      losses({
        "all learners": people,
        "those fitted on": fitting,
        "those left out": leftOut,
        "all, items opaque": withoutFeatures(people),
      }),
    );
  }
  const made = Object.entries(ABILITIES).map(
    ([name, ability], index) => [name, improving(ability, 7000 + 10 * index)] as const,
  );
  show(
    "Log-loss on simulated learners who improve",
    losses({ ...Object.fromEntries(made), children: children(8000) }),
  );
  show(
    "Simulated learners: questions to get 90% of the tables to 95% right (target 0.6 if middling, 75% right)",
    mastery(),
  );
  show("Simulated learners at every step of the Numbers path, after placement", placings());
  show("A scripted child who misses one table, in runs 3 to 8", weakTables());
  show("Simulated children new to Practice: percent right", newcomers());
}
