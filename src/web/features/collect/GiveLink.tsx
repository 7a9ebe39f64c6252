import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { quote } from "../../../core/outcome.ts";
import { readTask } from "../../../tasks/task.ts";
import { keepTask } from "../../storage/collecting.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { Input } from "../../ui/Form.tsx";
import { translate } from "../../ui/language/words.ts";

/** For a task that was made on another device. With `task`, only that one's link is taken. */
export function GiveLink({ task }: { readonly task?: string }): ReactNode {
  async function keep(field: (name: string) => string): Promise<string | undefined> {
    const read = await readTask(field("link"));
    if (!read.ok) return translate(read.problem);
    const title = quote(read.value.label.title);
    if (task !== undefined && read.value.id !== task)
      return t`That is the link of other work, called ${title}.`;
    await keepTask(read.value);
    return undefined;
  }
  return (
    <Confirm
      label={t`Add work by its link`}
      title={t`Check hand-ins against the work`}
      action={t`Use this link`}
      onSubmit={keep}
    >
      <p>{t`Paste the link that you gave the class. If anyone had extra time, paste the link with extra time.`}</p>
      <Input label={t`The work’s link`} name="link" inputMode="url" dir="ltr" />
    </Confirm>
  );
}
