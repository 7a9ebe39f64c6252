import { t } from "@lingui/core/macro";

export function showMeLabel(): string {
  return t({
    message: `Show me`,
    comment: "A button that gives up on a question, and shows its answer and how to get it",
  });
}
