import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { DECIMAL } from "../../counting-notation.ts";
import { topicScreen } from "../../topic-screen.tsx";
import { Unbroken } from "../../../../play/explaining/Unbroken.tsx";

function Example(): ReactNode {
  const value = <b dir="ltr">92</b>;
  const bits = (
    <Unbroken>
      <b>0101 1100</b>
    </Unbroken>
  );
  const sum = <Unbroken>64 + 16 + 8 + 4</Unbroken>;
  return (
    <Trans comment="92 is 0101 1100, because it is 64 + 16 + 8 + 4">
      {value} is {bits}, as {sum}
    </Trans>
  );
}

export const gameScreen = topicScreen({
  notation: DECIMAL,
  Example,
});
