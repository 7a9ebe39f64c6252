import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Dashboard } from "../../../api/replies.ts";
import { Form } from "../../ui/Form.tsx";
import { translate } from "../../ui/language/words.ts";
import { classPageOf } from "../../widgets/class/addresses.ts";
import { PupilFields } from "../../widgets/class/PupilFields.tsx";
import { readDetails, saveExtraTimes } from "../../widgets/class/typed-details.ts";
import { useAssign } from "../../widgets/class/useAssign.tsx";
import { highestScoreOf, LINKED_LIST, queryOf, usualTitle } from "./choice.ts";
import type { DeliveryProps } from "./LinkForm.tsx";

/** Sets work as an assignment on the class server. */
export function ClassForm({
  group,
  choice,
  draft,
  onChange,
  children,
}: DeliveryProps & { readonly group: Dashboard }): ReactNode {
  const [assign, repeatDialog] = useAssign(group, () => saveExtraTimes(draft, group));

  async function set(): Promise<string | undefined> {
    const details = readDetails(draft, group, usualTitle(choice), highestScoreOf(choice));
    if (!details.ok) return translate(details.problem);
    const list = draft.listId === LINKED_LIST ? undefined : draft.listId;
    // The form leaves the history, or Back would offer to set the same again.
    return assign({ ...details.value, game: choice.game, options: await queryOf(choice), list }, () =>
      location.replace(classPageOf(group.id)),
    );
  }

  return (
    <>
      <Form
        action={t({ message: `Set it`, comment: "A button: give this work or homework to pupils" })}
        onSubmit={set}
      >
        <PupilFields group={group} details={draft} onChange={onChange} />
        {children}
      </Form>
      {repeatDialog}
    </>
  );
}
