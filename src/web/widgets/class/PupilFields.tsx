import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Dashboard } from "../../../api/replies.ts";
import { Chips } from "../../ui/Chips.tsx";
import { isolated } from "../../ui/language/intl.ts";
import { ExtraTime, type ExtraTimes } from "./ExtraTime.tsx";
import type { TypedDetails } from "./typed-details.ts";

interface Props {
  readonly group: Dashboard;
  readonly details: TypedDetails;
  /** Those of an assignment that has been set. */
  readonly timesAsSet?: ExtraTimes | undefined;
  readonly onChange: (changes: Partial<TypedDetails>) => void;
}

/** Who in a class gets an assignment, and with how much time. */
export function PupilFields({
  group,
  details: { pupils, extraTimes },
  timesAsSet,
  onChange,
}: Props): ReactNode {
  const ownTimes = Object.fromEntries(group.pupils.map(({ id, extraTime }) => [id, extraTime]));
  return (
    <>
      <Chips
        label={t({ message: `For`, comment: "Before the choice of who gets the work" })}
        values={["all", "some"]}
        titles={{ all: t`The whole class`, some: t`Some pupils` }}
        chosen={[pupils ? "some" : "all"]}
        several={false}
        onChange={([who]) => onChange({ pupils: who === "some" ? [] : undefined })}
      />
      {pupils && (
        <Chips
          label={t`Pupils`}
          values={group.pupils.map(({ id }) => id)}
          titles={Object.fromEntries(
            group.pupils.map(({ id, name, number }) => [id, `${number} ${isolated(name)}`]),
          )}
          chosen={pupils}
          several
          onChange={(chosen) => onChange({ pupils: chosen })}
        />
      )}
      <ExtraTime
        pupils={group.pupils.filter(({ id }) => pupils?.includes(id) ?? true)}
        times={{ ...ownTimes, ...timesAsSet, ...extraTimes }}
        onChange={(id, times) => onChange({ extraTimes: { ...extraTimes, [id]: times } })}
      />
    </>
  );
}
