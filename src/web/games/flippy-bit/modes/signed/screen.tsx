import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { signed } from "../../../../../games/flippy-bit/rules/byte.ts";
import { countingNotation } from "../../counting-notation.ts";
import { topicScreen } from "../../topic-screen.tsx";
import { Unbroken } from "../../../../play/explaining/Unbroken.tsx";

const worth = signed(0x80);

function Example(): ReactNode {
  const value = <b dir="ltr">−100</b>;
  const bits = (
    <Unbroken>
      <b>1001 1100</b>
    </Unbroken>
  );
  return (
    <Trans comment="The left bit is worth −128, so −100 is 1001 1100">
      The left bit is worth {worth}, so {value} is {bits}
    </Trans>
  );
}

export const gameScreen = topicScreen({
  notation: countingNotation(signed),
  Example,
  reminder: () => t`Two’s complement: the left bit is worth ${worth}, and the others add to it.`,
});
