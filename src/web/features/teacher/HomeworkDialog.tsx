import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Dashboard, Homework, HomeworkReport } from "../../../api/replies.ts";
import type { HomeworkDetails } from "../../../api/requests.ts";
import { USUAL_GOAL } from "../../../core/replay.ts";
import { weekOf } from "../../../core/weeks.ts";
import { GOALS } from "../../../files/profile.ts";
import { PATHS } from "../../../games/paths.ts";
import { isoDay } from "../../storage/calendar.ts";
import { useAttempt, useChange } from "../../storage/class/remote.tsx";
import { Chips } from "../../ui/Chips.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, Input } from "../../ui/Form.tsx";
import { Select } from "../../ui/Select.tsx";
import { mergeEdits } from "../../widgets/class/merge-edits.ts";
import { readDay } from "./homework-words.ts";
import styles from "./Homework.module.css";
import { classApi, homeworkApi } from "../../storage/class/teacher-api.ts";
import { isolated } from "../../ui/language/intl.ts";
import { translate } from "../../ui/language/words.ts";

const USUAL_DAYS = 4;
const DAYS = [1, 2, 3, 4, 5, 6, 7];

function pathChoices(): readonly { id: string; name: string }[] {
  return [
    { id: "", name: t({ message: `Each pupil’s own`, comment: "A choice of path" }) },
    ...PATHS.map(({ id, title }) => ({ id, name: translate(title) })),
  ];
}

function choicesOf(counts: readonly number[]): readonly { id: string; name: string }[] {
  return counts.map(String).map((id) => ({ id, name: id }));
}

interface Props {
  readonly group: Dashboard;
  readonly report: HomeworkReport;
  readonly editing: Homework | undefined;
  readonly onClose: () => void;
}

export function HomeworkDialog({ group, report, editing, onClose }: Props): ReactNode {
  const change = useChange();
  const attempt = useAttempt();
  const { today } = report;
  // A second one for the whole class would only hide the first.
  const [mayBeForAll] = useState(() => report.homework.every((one) => one.group ?? one.id === editing?.id));
  const [members, setMembers] = useState(editing?.group?.pupils ?? (editing || mayBeForAll ? undefined : []));
  const ids = group.pupils.map(({ id }) => id);

  async function saveChanges(opened: Homework, edited: HomeworkDetails): Promise<string | undefined> {
    const param = { class: group.id, homework: opened.id };
    const reply = await attempt(classApi.homework.$get({ param, query: {} }));
    if (!reply.ok) return reply.problem;
    // If it has been stopped, the server says so below.
    const now = reply.value.homework.find(({ id }) => id === opened.id) ?? opened;
    const merged = mergeEdits<HomeworkDetails>(
      opened,
      { ...edited, starts: edited.starts ?? opened.starts },
      now,
    );
    if (!merged.ok) return translate(merged.problem);
    return change(homeworkApi.$put({ param, json: merged.value }), onClose);
  }

  async function save(field: (name: string) => string): Promise<string | undefined> {
    // Someone may have been moved or erased since they were ticked.
    const pupils = members?.filter((id) => ids.includes(id));
    if (pupils?.length === 0) return t`Choose at least one pupil.`;
    const json: HomeworkDetails = {
      minutes: GOALS.find((goal) => String(goal) === field("minutes")) ?? USUAL_GOAL,
      days: Number(field("days")),
      path: field("path") || undefined,
      starts: field("starts") ? readDay(field("starts")) : undefined,
      group: pupils && { name: field("name"), pupils },
    };
    return editing
      ? saveChanges(editing, json)
      : change(classApi.homework.$post({ param: { class: group.id }, json }), onClose);
  }

  const hasBegun = editing && editing.starts <= today;
  return (
    <Dialog title={editing ? t`Change homework` : t`Set homework`} isWide onClose={onClose}>
      <Form
        action={
          editing
            ? t`Save`
            : t({ message: `Set it`, comment: "A button: give this work or homework to pupils" })
        }
        onSubmit={save}
        onCancel={onClose}
      >
        {mayBeForAll && (
          <Chips
            label={t({ message: `For`, comment: "Before the choice of who gets the work" })}
            values={["all", "group"]}
            titles={{ all: t`The whole class`, group: t`A group` }}
            chosen={[members ? "group" : "all"]}
            several={false}
            onChange={([who]) => setMembers(who === "group" ? (editing?.group?.pupils ?? []) : undefined)}
          />
        )}
        {members && (
          <>
            <Input
              label={t`Group name`}
              name="name"
              defaultValue={editing?.group?.name}
              maxLength={80}
              pattern=".*\S.*"
            />
            <Chips
              label={t`Pupils`}
              values={ids}
              titles={Object.fromEntries(
                group.pupils.map(({ id, name, number }) => [id, `${number} ${isolated(name)}`]),
              )}
              chosen={members}
              several
              onChange={setMembers}
            />
          </>
        )}
        <div className={styles.pair}>
          <Select
            label={t`Minutes a day`}
            name="minutes"
            choices={choicesOf(GOALS)}
            defaultValue={editing?.minutes ?? USUAL_GOAL}
          />
          <Select
            label={t`Days a week`}
            name="days"
            choices={choicesOf(DAYS)}
            defaultValue={editing?.days ?? USUAL_DAYS}
          />
          <Select
            label={t({ message: `Path`, comment: "A course of steps, such as the Numbers path" })}
            name="path"
            choices={pathChoices()}
            defaultValue={editing?.path}
          />
          {!hasBegun && (
            <Input
              label={t({ message: `Starts`, comment: "Before the date on which homework begins" })}
              name="starts"
              type="date"
              min={isoDay(weekOf(today))}
              max="9999-12-30"
              defaultValue={isoDay(editing?.starts ?? today)}
            />
          )}
        </div>
        <p className={styles.soft}>
          {hasBegun
            ? t`The change holds from this week. Past weeks stay as they were.`
            : t`Any game counts, but waiting and guessing do not. A short first week asks for fewer days.`}{" "}
          {members && t`These pupils do this instead of the class’s homework.`}
        </p>
      </Form>
    </Dialog>
  );
}
