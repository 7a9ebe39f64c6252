import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Stat } from "./frame/Frame.tsx";

export function leftLabel(): string {
  return t({
    message: `Left`,
    context: "remaining",
    comment: "Over the number of questions still to come. Room is tight",
  });
}

/** The questions still to come. `count` is undefined while no run knows it. */
export function LeftStat({ count }: { readonly count: number | undefined }): ReactNode {
  return <Stat label={leftLabel()} value={count ?? "–"} />;
}
