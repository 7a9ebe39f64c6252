import type { ReactNode } from "react";
import { resultsIn, type TaskResults } from "../../../tasks/results.ts";
import { wholeCollection } from "../../storage/collection.ts";
import { useStored } from "../../storage/useStored.ts";
import { compareNames } from "../../ui/language/intl.ts";
import { PupilAddress } from "../../widgets/class/shown-class.ts";
import { resultsPageOf } from "../../widgets/class/addresses.ts";
import { AllTasks } from "./AllTasks.tsx";
import { OnePupil } from "./OnePupil.tsx";
import { OneTask } from "./OneTask.tsx";

async function allResults(): Promise<readonly TaskResults[]> {
  return resultsIn(await wholeCollection(), compareNames);
}

function handInsPageOf(task: string, pupil: string): string {
  return resultsPageOf(task, { pupil });
}

interface Props {
  /** The hand-in whose link led here. */
  readonly opened: string | undefined;
  readonly task: string | null;
  readonly pupil: string | null;
}

/** A task or a pupil that is gone, perhaps erased in another tab, gives way to the page above it. */
export function Collect({ opened, task, pupil }: Props): ReactNode {
  const all = useStored(allResults);
  if (!all) return null;
  const results = all.find(({ id }) => id === task);
  const chosen = results?.pupils.find(({ id }) => id === pupil);

  function page(tasks: readonly TaskResults[]): ReactNode {
    if (!results) return <AllTasks all={tasks} opened={opened} />;
    return chosen ? <OnePupil results={results} pupil={chosen} /> : <OneTask results={results} all={tasks} />;
  }
  return <PupilAddress value={handInsPageOf}>{page(all)}</PupilAddress>;
}
