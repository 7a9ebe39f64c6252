import { t } from "@lingui/core/macro";
import { nth } from "../../../core/nth.ts";
import { allOf } from "../../../core/message.ts";
import { startAddress } from "../../../core/path.ts";
import { PATHS } from "../../../games/paths.ts";
import { modeOf, practiceModeFor } from "../../../games/list.ts";
import { factsInUrl, type Fact, type Kind } from "../../../learning/facts.ts";
import type { Mastery } from "../../../learning/learner.ts";
import { SHORT_RUN } from "../../../learning/plan.ts";
import type { Suggestion } from "../../../learning/suggestion.ts";
import { modeLink } from "../../play/mode-link.ts";
import { dateOf } from "../../storage/calendar.ts";
import { isolated, showDate } from "../../ui/language/intl.ts";
import { showSum } from "../../ui/language/sums.ts";
import { locale, translate } from "../../ui/language/words.ts";

export function kindNames(): Readonly<Record<Kind, string>> {
  return {
    add: t({ message: `Adding`, comment: "A kind of sum" }),
    subtract: t({ message: `Subtracting`, comment: "A kind of sum" }),
    multiply: t({ message: `Multiplying`, comment: "A kind of sum" }),
    divide: t({ message: `Dividing`, comment: "A kind of sum" }),
    nibble: t`Hex digits`,
  };
}

export function masteryNames(): Readonly<Record<Mastery, string>> {
  return {
    new: t`Not tried yet`,
    tricky: t({ message: `Tricky`, comment: "How well a sum is known" }),
    learning: t({ message: `Getting there`, comment: "How well a sum is known" }),
    review: t({ message: `Practise again`, comment: "How well a sum is known" }),
    fluent: t({ message: `Known`, comment: "How well a sum is known" }),
  };
}

export function nameOfFact({ kind, id }: Fact): string {
  const digit = id;
  return (
    kind === "nibble"
      ? t({ message: `hex ${digit}`, comment: "A hexadecimal digit, as a fact to learn" })
      : isolated(showSum(id))
  ).replaceAll(" ", "\u00a0");
}

export function showDay(day: number): string {
  return showDate(dateOf(day), { day: "numeric", month: "short", timeZone: "UTC" });
}

export function showWeekday(day: number): string {
  // Arabic has no short names, only whole ones and single letters.
  const [short, long, narrow = ""] = (["short", "long", "narrow"] as const).map((weekday) =>
    showDate(dateOf(day), { weekday, timeZone: "UTC" }),
  );
  return short && short !== long ? short : narrow;
}

export function showMinutes(minutes: number): string {
  return t({ message: `${minutes} min`, comment: "Minutes played. Room is tight." });
}

export function showSeconds(millis: number): string {
  const seconds = (millis / 1000).toLocaleString(locale(), {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return t({ message: `${seconds} s`, comment: "Short for seconds" });
}

export function practiceOfKind(kind: Kind): string {
  const practice = practiceModeFor(kind);
  const hasOtherKinds = modeOf(practice).practice?.factKinds.some((other) => other !== kind);
  return modeLink(practice, hasOtherKinds ? `operations=${kind}` : "");
}

export function practiceOfFacts(facts: readonly Fact[]): string {
  const wanted = factsInUrl(facts.slice(0, SHORT_RUN.most));
  return modeLink(practiceModeFor(nth(facts, 0).kind), `facts=${wanted}`);
}

export function stepFor(suggestion: Suggestion): { readonly words: string; readonly href: string } {
  switch (suggestion.kind) {
    case "begin":
      return {
        words: t({ message: `Find my place`, comment: "Starts a placement test" }),
        href: startAddress(nth(PATHS, 0)),
      };
    case "review":
      return { words: t`Practise some you may forget`, href: practiceOfFacts(suggestion.facts) };
    case "tricky": {
      const facts = translate(allOf(suggestion.facts.slice(0, 2).map(nameOfFact)));
      return {
        words:
          suggestion.facts.length > 2
            ? t({ message: `Practise ${facts}…`, comment: "Two sums, and there are more" })
            : t({ message: `Practise ${facts}`, comment: "One or two sums, such as 6 × 7" }),
        href: practiceOfFacts(suggestion.facts),
      };
    }
    case "table": {
      const table = showSum(suggestion.table);
      return {
        words: t`Practise the ${table} times table`,
        href: `${practiceOfKind("multiply")}&tables=${suggestion.table}`,
      };
    }
    case "more":
      return {
        words: t`Keep going with Practice`,
        href: modeLink(practiceModeFor(suggestion.factKind)),
      };
  }
}
