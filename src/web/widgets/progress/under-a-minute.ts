import { t } from "@lingui/core/macro";

/** In place of a total of 0 minutes, for someone who has played. */
export function underAMinute(): string {
  return t`Less than a minute of play.`;
}
