import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { mapAddress, type Path } from "../../../core/path.ts";
import { PATHS } from "../../../games/paths.ts";
import { journeyOn } from "../../../learning/journey.ts";
import { timeOf } from "../../storage/calendar.ts";
import { learnerBeforePage } from "../../play/reading/waiting.ts";
import { player$ } from "../../storage/profiles.ts";
import { onwardFrom } from "../../widgets/progress/journeys.ts";
import { PathMap } from "./PathMap.tsx";

async function goOn(path: Path): Promise<void> {
  const { hash } = location;
  const journey = journeyOn(path, await learnerBeforePage(player$.value.id), timeOf(new Date()));
  if (location.hash !== hash) return;
  // A step back or a review would be a surprise, so the map says why first.
  const { plain } = player$.value;
  const isExpected = (journey.guarded !== undefined && !plain) || ["new", "again"].includes(journey.next.why);
  location.replace(isExpected ? onwardFrom(path, journey, plain).href : mapAddress(path));
}

/** Undefined for a name that no path has. */
export async function pathPage(id: string, query: URLSearchParams): Promise<ReactNode> {
  const path = PATHS.find((one) => one.id === id);
  if (!path || !query.has("go")) return path && <PathMap path={path} />;
  await goOn(path);
  return <progress aria-label={t`Finding your next step`} />;
}
