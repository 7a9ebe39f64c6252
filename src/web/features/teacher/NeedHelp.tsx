import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Dashboard, PupilStatus } from "../../../api/replies.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { classApi } from "../../storage/class/teacher-api.ts";
import { Form } from "../../ui/Form.tsx";
import { Section } from "../../ui/Layout.tsx";
import { PupilLink } from "../../widgets/class/PupilLink.tsx";
import styles from "../../widgets/class/Teacher.module.css";
import { needingHelp, triesWhileStuck } from "../../widgets/class/today.ts";

function troubleOf(group: Dashboard, pupil: PupilStatus): string {
  if (pupil.isLockedOut)
    return t({ message: `locked out`, comment: "Beside a pupil who typed a wrong passcode too often" });
  const percent = pupil.accuracy ?? 0;
  if (pupil.isStuck)
    return t({
      message: `${percent}% right`,
      comment: "Beside a pupil: the share of their answers that were right",
    });
  const tries = triesWhileStuck(group, pupil) ?? 0;
  return plural(tries, { one: `# try`, other: `# tries` });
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
