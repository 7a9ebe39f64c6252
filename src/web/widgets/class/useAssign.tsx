import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Dashboard } from "../../../api/replies.ts";
import type { NewAssignment } from "../../../api/requests.ts";
import { ask } from "../../storage/class/client.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { PupilLink } from "./PupilLink.tsx";
import { classApi } from "../../storage/class/teacher-api.ts";
import styles from "./Teacher.module.css";

type Assign = (assignment: NewAssignment, onSet: () => void) => Promise<string | undefined>;

interface Repeat {
  readonly assignment: NewAssignment;
  readonly onSet: () => void;
  readonly having: readonly string[];
  readonly others: readonly string[];
}

/**
 * Sets work, but asks first if some of its pupils have the same to do already. The dialog is for the page to show.
 * `prepare` runs only once the work is going to be set, and stops that by giving a problem.
 */
export function useAssign(
  group: Dashboard,
  prepare?: () => Promise<string | undefined>,
): readonly [assign: Assign, dialog: ReactNode] {
  const change = useChange();
  const [repeat, setRepeat] = useState<Repeat>();
  const close = (): void => setRepeat(undefined);
  const param = { class: group.id };

  const post: Assign = async (json, onSet) =>
    (await prepare?.()) ??
    change(classApi.assignments.$post({ param, json }), () => {
      close();
      onSet();
    });

  const assign: Assign = async (assignment, onSet) => {
    const alike = await ask(
      classApi.assignments.alike.$post({
        param,
        json: { game: assignment.game, options: assignment.options },
      }),
    );
    // If asking failed then so will setting, which says why.
    const busy = new Set(alike.ok ? alike.value.pupils : []);
    const pupils = assignment.pupils ?? group.pupils.map(({ id }) => id);
    const having = pupils.filter((id) => busy.has(id));
    if (having.length === 0) return post(assignment, onSet);
    setRepeat({ assignment, onSet, having, others: pupils.filter((id) => !busy.has(id)) });
    return undefined;
  };

  const dialog = repeat && (
    <Dialog title={t`These pupils have the same work to do already`} onClose={close}>
      <p className={styles.chips}>
        {repeat.having.map((id) => (
          <PupilLink key={id} group={group} id={id} />
        ))}
      </p>
      {repeat.others.length > 0 && (
        <Form
          action={t`Set it for the others`}
          onSubmit={() => post({ ...repeat.assignment, pupils: repeat.others }, repeat.onSet)}
        />
      )}
      <Form
        action={t`Set it again anyway`}
        look="plain"
        onSubmit={() => post(repeat.assignment, repeat.onSet)}
        onCancel={close}
      />
    </Dialog>
  );
  return [assign, dialog];
}
