import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Holiday } from "../../../api/replies.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, Input } from "../../ui/Form.tsx";
import { Note, Row } from "../../ui/Layout.tsx";
import { readDay, showRange } from "./homework-words.ts";
import styles from "./Homework.module.css";
import { classApi } from "../../storage/class/teacher-api.ts";

interface Props {
  readonly classId: string;
  readonly holidays: readonly Holiday[];
  readonly onClose: () => void;
}

function removalOf(holiday: Holiday): string {
  const dates = showRange(holiday);
  return t({ message: `Remove ${dates}`, comment: "A button that removes a holiday" });
}

export function HolidaysDialog({ classId, holidays, onClose }: Props): ReactNode {
  const change = useChange();
  const [problem, setProblem] = useState<string>();
  const [dates, setDates] = useState({ first: "", last: "" });
  const param = { class: classId };

  function add(): Promise<string | undefined> {
    const json = { first: readDay(dates.first), last: readDay(dates.last || dates.first) };
    return change(classApi.holidays.$post({ param, json }), () => setDates({ first: "", last: "" }));
  }

  function remove(holiday: string): void {
    void change(classApi.holidays[":holiday"].$delete({ param: { ...param, holiday } })).then(setProblem);
  }

  return (
    <Dialog title={t({ message: `Holidays`, comment: "School holidays" })} onClose={onClose}>
      <p className={styles.soft}>{t`A week with days off asks for fewer days. A week off asks for none.`}</p>
      <Form action={t`Add holiday`} icon="plus" onSubmit={add}>
        <div className={styles.pair}>
          <Input
            label={t`First day`}
            type="date"
            min="2000-01-01"
            max="9999-12-30"
            value={dates.first}
            onChange={({ target }) => setDates({ ...dates, first: target.value })}
          />
          <Input
            label={t`Last day`}
            type="date"
            required={false}
            min={dates.first}
            max="9999-12-30"
            value={dates.last}
            onChange={({ target }) => setDates({ ...dates, last: target.value })}
          />
        </div>
      </Form>
      {holidays.length > 0 && (
        <ul className={styles.list} aria-live="polite">
          {holidays.map((holiday) => (
            <li key={holiday.id}>
              <p>{showRange(holiday)}</p>
              <Button look="icon" icon="bin" onClick={() => remove(holiday.id)}>
                {removalOf(holiday)}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {problem && <Note alert>{problem}</Note>}
      <Row>
        <Button icon="close" onClick={onClose}>{t`Close`}</Button>
      </Row>
    </Dialog>
  );
}
