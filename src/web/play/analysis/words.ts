import { plural, t } from "@lingui/core/macro";
import type { Advice, Analysis } from "../../../core/analysis.ts";
import type { Millis } from "../../../core/rules.ts";
import { locale } from "../../ui/language/words.ts";

export function seconds(time: Millis): string {
  const digits = time < 60_000 ? 1 : 0;
  const amount = Number((time / 1000).toFixed(digits)).toLocaleString(locale(), {
    minimumFractionDigits: digits,
    useGrouping: false,
  });
  return t({ message: `${amount}\u00a0s`, comment: "Seconds, as in “2.5 s”. Use the short symbol." });
}

export function isOfSeries({ turns }: Analysis): boolean {
  return turns.some(({ question }) => typeof question === "number");
}

function aboutSeries(advice: Advice): string {
  if (advice.kind === "misses") {
    const length = advice.turns[0]?.question ?? 1;
    return t({
      message: `Your first mistake came in a series of ${length}. Practise that many next.`,
      comment: "A series of so many lights in Simon",
    });
  }
  return advice.kind === "slow"
    ? t({
        message: `You stopped to think a few times. Try remembering the pads in small groups.`,
        comment: "The pads are Simon’s four coloured buttons",
      })
    : t({
        message: `You made no mistakes! Try a step of the Memory path next.`,
        comment: "The Memory path is Simon’s course of levels",
      });
}

function aboutQuestions(advice: Advice): string {
  // A question that comes back has a turn each time.
  const count = new Set(advice.turns.map(({ question, answer }) => `${question} ${answer}`)).size;
  switch (advice.kind) {
    case "misses":
      return plural(count, {
        one: "One question was not right first time. Practise it next.",
        other: "# questions were not right first time. Practise them next.",
      });
    case "slow": {
      const time = seconds(advice.cost);
      return t({
        message: plural(count, {
          one: `One slow question took ${time} longer than usual. Practise it next.`,
          other: `# slow questions took ${time} longer than usual. Practise them next.`,
        }),
        comment: "The time comes with its unit, as in “2.5 s”",
      });
    }
    case "flips": {
      const time = seconds(advice.cost);
      return t({
        message: `Questions with extra flips took ${time} longer than usual. Work out the bits before you flip.`,
        comment: "To flip is to switch a bit on or off. The time comes with its unit, as in “2.5 s”.",
      });
    }
    case "typing":
      return t`Putting your answers in took longer than thinking of them. Quicker fingers would help most.`;
    case "steady":
      return t`Every answer was right first time. To get even better, practise the slowest few.`;
  }
}

export function adviceInWords(analysis: Analysis): string {
  return (isOfSeries(analysis) ? aboutSeries : aboutQuestions)(analysis.advice);
}
