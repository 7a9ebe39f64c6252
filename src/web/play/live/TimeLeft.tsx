import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { lengthOf, type LiveSettings } from "../../../core/live.ts";
import type { Millis } from "../../../core/rules.ts";
import { minutes } from "../../ui/minutes.ts";
import { Stat } from "../frame/Frame.tsx";

export function TimeLeft({
  live = { seconds: 0 },
  now,
}: {
  readonly live: LiveSettings | undefined;
  readonly now: Millis;
}): ReactNode {
  const left = Math.min(live.seconds, Math.ceil((lengthOf(live) - now) / 1000));
  return (
    <Stat
      label={t({ message: `Time`, comment: "Above a clock. Keep it short." })}
      value={minutes(Math.max(0, left))}
      testId="time"
    />
  );
}
