import { plural, t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Dashboard } from "../../../api/replies.ts";
import { factsInUrl, type Fact } from "../../../learning/facts.ts";
import { Form } from "../../ui/Form.tsx";
import { Note } from "../../ui/Layout.tsx";
import { MissedFacts, namesOfFacts, practiceOf } from "../../widgets/class/MissedFacts.tsx";
import { useAssign } from "../../widgets/class/useAssign.tsx";

function sayIsSet(facts: readonly Fact[]): string {
  const sums = namesOfFacts(facts);
  return t({
    message: `Set as practice: ${sums}.`,
    comment: "Confirms that these have been given to pupils",
  });
}

function assignTo(pupils: number): string {
  return plural(pupils, { one: `Set for # pupil`, other: `Set for # pupils` });
}

interface Props {
  readonly group: Dashboard;
}

export function AssignFacts({ group, facts }: Props & { readonly facts: readonly Fact[] }): ReactNode {
  const [assign, repeatDialog] = useAssign(group);
  const [lastSet, setLastSet] = useState<readonly Fact[]>();
  return (
    <>
      {(!lastSet || factsInUrl(lastSet) !== factsInUrl(facts)) && (
        <Form
          action={t({ message: `Set these as work`, comment: "A button: set these sums as practice" })}
          look="plain"
          onSubmit={() => assign(practiceOf(facts), () => setLastSet(facts))}
        />
      )}
      <div role="status">{lastSet && <Note>{sayIsSet(lastSet)}</Note>}</div>
      {repeatDialog}
    </>
  );
}

export function Facts({ group }: Props): ReactNode {
  const [assign, repeatDialog] = useAssign(group);
  const [lastSet, setLastSet] = useState<Fact>();

  function assignOne(fact: Fact, close: () => void, pupils?: readonly string[]): Promise<string | undefined> {
    return assign({ ...practiceOf([fact]), pupils: pupils && [...pupils] }, () => {
      setLastSet(fact);
      close();
    });
  }

  return (
    <>
      <MissedFacts
        group={group}
        forWorst={(worst) => (
          <>
            <AssignFacts group={group} facts={worst} />
            <div role="status">{lastSet && <Note>{sayIsSet([lastSet])}</Note>}</div>
          </>
        )}
        forOne={(fact, missedBy, close) => (
          <>
            {missedBy.length > 0 && (
              <Form
                action={assignTo(missedBy.length)}
                look="plain"
                onSubmit={() => assignOne(fact, close, missedBy)}
              />
            )}
            <Form action={t`Set for all`} onSubmit={() => assignOne(fact, close)} onCancel={close} />
          </>
        )}
      />
      {repeatDialog}
    </>
  );
}
