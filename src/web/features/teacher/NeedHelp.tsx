import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Dashboard, PupilStatus } from "../../../api/replies.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { classApi } from "../../storage/class/teacher-api.ts";
import { Form } from "../../ui/Form.tsx";
import { isolated } from "../../ui/language/intl.ts";
import { Section } from "../../ui/Layout.tsx";
import { PupilLink } from "../../widgets/class/PupilLink.tsx";
import styles from "../../widgets/class/Teacher.module.css";
import { needingHelp, stuckOn } from "../../widgets/class/today.ts";

function troubleOf(group: Dashboard, pupil: PupilStatus): string {
  if (pupil.isLockedOut)
    return t({ message: `locked out`, comment: "Beside a pupil who typed a wrong passcode too often" });
  const stuck = stuckOn(group, pupil);
  if (stuck) {
    const { tries } = stuck;
    const title = isolated(stuck.assignment.title);
    return t({
      message: plural(tries, { one: `# try at ${title}`, other: `# tries at ${title}` }),
      comment: "Beside a pupil: how often they have tried the piece of work with this title",
    });
  }
  const percent = pupil.accuracy ?? 0;
  return t({
    message: `${percent}% right`,
    comment: "Beside a pupil: the share of their answers that were right",
  });
}

export function NeedHelp({ group }: { readonly group: Dashboard }): ReactNode {
  const change = useChange();
  const troubled = needingHelp(group);
  return (
    <Section title={t`May need help`}>
      {troubled.length === 0 && <p className={styles.soft}>{t`Nobody is stuck or locked out.`}</p>}
      <p className={styles.chips}>
        {troubled.map((pupil) => (
          <PupilLink key={pupil.id} group={group} id={pupil.id} tone="stuck">
            <small>{troubleOf(group, pupil)}</small>
          </PupilLink>
        ))}
      </p>
      {troubled.some(({ isLockedOut }) => isLockedOut) && (
        <Form
          action={t({ message: `Unlock`, comment: "A button: let pupils try their passcodes again" })}
          look="plain"
          onSubmit={() => change(classApi.unlock.$post({ param: { class: group.id } }))}
        />
      )}
    </Section>
  );
}
