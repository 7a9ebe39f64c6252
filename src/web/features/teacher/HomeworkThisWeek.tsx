import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { weekOf } from "../../../core/weeks.ts";
import { Section } from "../../ui/Layout.tsx";
import { StateBar } from "../../widgets/class/AssignmentResults.tsx";
import { useHomework } from "./useHomework.ts";

export function HomeworkThisWeek({ classId }: { readonly classId: string }): ReactNode {
  const { value: report } = useHomework(classId);
  if (!report || report.weeks[0] !== weekOf(report.today)) return null;
  const states = report.pupils.flatMap(({ weeks: [week] }) => {
    if (week?.state === "done") return ["done" as const];
    if (week?.state !== "open") return [];
    return [week.daysDone > 0 ? "started" : "waiting"] as const;
  });
  const done = states.filter((state) => state === "done").length;
  const pupils = states.length;
  return (
    pupils > 0 && (
      <Section title={t`Homework this week`}>
        <p>
          {t({
            message: `${done} of ${pupils} have done all their days.`,
            comment: "How many pupils have done this week’s homework",
          })}
          <StateBar states={states} />
        </p>
      </Section>
    )
  );
}
