import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Question } from "../../../../../games/flippy-bit/rules/types.ts";
import { HEX } from "../../notation.tsx";
import { topicScreen, type Working } from "../../topic-screen.tsx";
import { Unbroken } from "../../../../play/explaining/Unbroken.tsx";

const OPERATORS: Readonly<Record<string, () => string>> = {
  AND: () => t({ message: `1 where both are 1`, comment: "What AND does to bits" }),
  OR: () => t({ message: `1 where either is 1`, comment: "What OR does to bits" }),
  XOR: () => t({ message: `1 where they differ`, comment: "What XOR does to bits" }),
  NOT: () => t({ message: `Every bit is flipped`, comment: "What NOT does to bits" }),
  "+": () => t({ message: `A carry past the eighth bit is lost`, comment: "What + does to bits" }),
  "<<": () => t({ message: `The bits move left, and zeros follow`, comment: "What << does to bits" }),
  ">>": () => t({ message: `The bits move right, and zeros follow`, comment: "What >> does to bits" }),
};

function operatorIn({ text }: Question): string {
  return text.split(" ").find((word) => word in OPERATORS) ?? "";
}

function reminder(question: Question | undefined): ReactNode {
  const sign = question && operatorIn(question);
  const operator = <b dir="ltr">{sign}</b>;
  const rule = sign && OPERATORS[sign]?.();
  return (
    <>
      {t`Numbers are hex, and results keep 8 bits.`}{" "}
      {rule && (
        <Trans comment="As in “AND – 1 where both are 1.”">
          {operator} – {rule}.
        </Trans>
      )}
    </>
  );
}

function workingOf(question: Question): Working {
  const operator = operatorIn(question);
  const bytes = question.text.split(" ").filter((word) => /^[\dA-F]{2}$/.test(word));
  return {
    operands: bytes.map((byte, index) => [
      index === 0
        ? t({
            message: `From`,
            context: "starting number",
            comment: "Beside the number that a calculation starts from. Room is tight",
          })
        : operator,
      parseInt(byte, 16),
    ]),
    working: [OPERATORS[operator]?.() ?? ""],
  };
}

function Example(): ReactNode {
  const question = (
    <Unbroken>
      {/* eslint-disable-next-line lingui/no-unlocalized-strings -- AND is a sign in every language */}
      <b>3C AND 0F</b>
    </Unbroken>
  );
  const bits = (
    <Unbroken>
      <b>0000 1100</b>
    </Unbroken>
  );
  return (
    <Trans comment="3C AND 0F is 0000 1100">
      Numbers are hex, and results keep 8 bits: {question} is {bits}
    </Trans>
  );
}

export const gameScreen = topicScreen({
  notation: HEX,
  Example,
  reminder,
  workingOf,
});
