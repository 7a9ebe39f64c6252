import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Assignment, Dashboard, Teacher } from "../../../api/replies.ts";
import { isDone } from "../../../api/verdict.ts";
import { ask } from "../../storage/class/client.ts";
import { useRemote } from "../../storage/class/remote.tsx";
import { classApi } from "../../storage/class/teacher-api.ts";
import { classPageOf } from "./addresses.ts";
import { StateBar } from "./AssignmentResults.tsx";
import styles from "./ClassTiles.module.css";
import { shownTitle } from "./markbook.ts";
import { isCurrent, needingHelp } from "./today.ts";

function Latest({ assignment }: { readonly assignment: Assignment }): ReactNode {
  const { work } = assignment;
  const [done, pupils] = [work.filter(isDone).length, work.length];
  return (
    <span>
      <strong dir="auto">{shownTitle(assignment)}</strong> {t`${done} of ${pupils} done`}
      <StateBar states={work.map(({ state }) => state)} />
    </span>
  );
}

function Glance({ group }: { readonly group: Dashboard }): ReactNode {
  if (group.pupils.length === 0) return <strong>{t`Add pupils`}</strong>;
  const latest = group.assignments.find((assignment) => isCurrent(assignment));
  const pupils = needingHelp(group).length;
  return (
    <>
      {latest ? <Latest assignment={latest} /> : <span>{t`Nothing is set for today.`}</span>}{" "}
      {pupils > 0 && (
        <em>{plural(pupils, { one: `# pupil may need help`, other: `# pupils may need help` })}</em>
      )}
    </>
  );
}

function Tile({ id, name, pupils }: Teacher["classes"][number]): ReactNode {
  const { value: group } = useRemote(`glance/${id}`, () =>
    ask(classApi.$get({ param: { class: id }, query: {} })),
  );
  return (
    <a href={classPageOf(id)}>
      <span>
        <b dir="auto">{name}</b> {plural(pupils, { one: `# pupil`, other: `# pupils` })}
      </span>{" "}
      {group && <Glance group={group} />}
    </a>
  );
}

/** Each class, with how today's work is going. */
export function ClassTiles({ classes }: Pick<Teacher, "classes">): ReactNode {
  return (
    <ul className={styles.classes}>
      {classes.map((one) => (
        <li key={one.id}>
          <Tile {...one} />
        </li>
      ))}
    </ul>
  );
}
