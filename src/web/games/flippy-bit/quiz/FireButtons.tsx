import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Button } from "../../../ui/Button.tsx";
import { onPress } from "../../../ui/press.ts";
import { touch$ } from "../../../ui/touch.ts";
import { useLatest } from "../../../ui/useLatest.ts";
import { submit } from "../actions.ts";
import { Cannon } from "../Cannon.tsx";
import { pass } from "./actions.ts";
import { isTyped } from "./Entry.tsx";
import type { ItemProps } from "./parts.ts";
import { showMeLabel } from "../../../play/explaining/show-me.ts";

/** The cannon, between the way out and Fire. A keypad and a choice fire by themselves. */
export function FireButtons({
  state,
  item,
  dispatch,
  passLabel = showMeLabel(),
}: ItemProps & { readonly passLabel?: string }): ReactNode {
  const hasKeypad = useLatest(touch$) && isTyped(item);
  return (
    <>
      <div>{!state.isCorrecting && <Button onClick={() => dispatch(pass)}>{passLabel}</Button>}</div>
      <Cannon mood={state.isCorrecting ? "oops" : "focused"} />
      <div>
        {!hasKeypad && item.question.answer.kind !== "choice" && (
          <Button look="primary" aria-keyshortcuts="Enter" {...onPress(() => dispatch(submit))}>
            {t({ message: `Fire`, comment: "A button that shoots the cannon with the player's answer" })}
          </Button>
        )}
      </div>
    </>
  );
}
