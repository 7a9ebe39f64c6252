import { cardOf, onCard } from "../../../../../arithmetic/cards.ts";
import type { Deck } from "../../../../../core/deck.ts";
import { accept, type Outcome } from "../../../../../core/outcome.ts";
import { readSetup, type Setup } from "../../../../../core/setup.ts";
import { mathMagician } from "../../../../../games/mathmagician/game.ts";
import type { MathMagician } from "../../../../../games/mathmagician/rules/types.ts";
import { factAsked, readFacts, type Fact } from "../../../../../learning/facts.ts";
import { planAround, planRun } from "../../../../../learning/plan.ts";
import { ARITHMETIC, factsIn } from "../../../../../learning/scope.ts";
import { adaptive, missedIn, optionsIn, wantedOr } from "../../../../play/practice/adaptive.ts";

function cardFor({ id, answer }: Fact): string {
  return cardOf({ text: id, answer: String(answer) });
}

async function wantedIn(query: URLSearchParams): Promise<Outcome<readonly string[]>> {
  const run = query.get("missed");
  if (run !== null) return missedIn(mathMagician, run);
  const facts = readFacts(query.get("facts") ?? "", ARITHMETIC);
  return facts.ok ? accept(facts.value.map(cardFor)) : facts;
}

export async function practiceSetup(
  query: URLSearchParams,
  base?: MathMagician["settings"],
): Promise<Outcome<Setup<MathMagician>>> {
  const read = readSetup(mathMagician, optionsIn(query, base), base);
  if (!read.ok) return read;
  const setup = read.value;
  const wanted = await wantedIn(query);
  if (!wanted.ok) return wanted;
  const cards = new Map(wanted.value.map((card) => [onCard(card).text, card]));
  function asCards(ids: readonly string[]): readonly string[] {
    return ids.flatMap((id) => {
      const fact = factAsked(id);
      return cards.get(id) ?? (fact ? cardFor(fact) : []);
    });
  }
  const facts = factsIn(setup.settings);
  return accept(
    await adaptive(mathMagician, setup, ({ learner, pinned, time, roll }): Deck => {
      const deck = setup.settings.short
        ? planAround(learner, wantedOr([...cards.keys()], learner, facts), facts, time, roll)
        : planRun(learner, { facts, pinned }, time, roll);
      return { ...deck, ladder: asCards(deck.ladder), planned: asCards(deck.planned) };
    }),
  );
}
