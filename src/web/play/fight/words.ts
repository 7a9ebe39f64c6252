import { t } from "@lingui/core/macro";
import { isLost, isWon, type Fight, type FightStyle } from "../../../core/fight.ts";
import { HEARTS } from "../../../core/guardian.ts";
import { guardianOf } from "../guardians/cast.ts";

export function howToFight(style: FightStyle): string {
  switch (style) {
    case "shields":
      return t({
        message: `Break three shields. Each takes three right answers in a row.`,
        comment: "How to beat a guardian",
      });
    case "volley":
      return t({
        message: `Clear three volleys. A question that you miss comes round again.`,
        comment: "How to beat a guardian. A volley is a wave of fireballs, one for each question.",
      });
    case "split":
      return t({
        message: `Break five boxes. A big one splits, so you answer its parts first.`,
        comment: "How to beat a guardian. Each box holds a question, and a hard one splits into easier ones.",
      });
  }
}

export function nameOfGuardian(world: string): string {
  return (
    guardianOf(world)?.name ??
    t({
      message: `The guardian`,
      comment: "A guardian is the friendly monster at the end of a world. This stands for its name.",
    })
  );
}

export function outcomeInWords(world: string, hasWon: boolean): string {
  const guardian = nameOfGuardian(world);
  return hasWon
    ? t({
        message: `You beat ${guardian}!`,
        comment: "The name is one such as “Tock the Owl”, of either gender",
      })
    : t({
        message: `${guardian} wins this time`,
        comment: "The name is one such as “Tock the Owl”, or the pair “Flip and Flop”",
      });
}

export function stagesInWords({ style, stages }: Pick<Fight<unknown>, "style" | "stages">): string {
  const count = stages.length;
  switch (style) {
    case "shields":
      return t({
        message: `Shields left: ${count}.`,
        comment: "Read aloud: a guardian’s shields that are still to break",
      });
    case "volley":
      return t({
        message: `Volleys left: ${count}.`,
        comment: "Read aloud: waves of fireballs that are still to come",
      });
    case "split":
      return t({
        message: `Boxes left: ${count}.`,
        comment: "Read aloud: boxes of questions that are still to break",
      });
  }
}

/** What a screen reader says after an answer has been taken. */
export function turnInWords(fight: Fight<unknown>): string {
  if (isWon(fight))
    return t({
      message: `You beat the guardian!`,
      comment: "A guardian is the friendly monster at the end of a world",
    });
  if (isLost(fight))
    return t({
      message: `The guardian wins this time.`,
      comment: "A guardian is the friendly monster at the end of a world",
    });
  if (fight.done !== 0) return "";
  const hearts = HEARTS - fight.misses.length;
  return [
    stagesInWords(fight),
    t({ message: `Hearts: ${hearts}.`, comment: "Read aloud: the lives that the player has left" }),
  ].join(" ");
}
