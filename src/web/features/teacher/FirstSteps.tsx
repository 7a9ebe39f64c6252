import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Section } from "../../ui/Layout.tsx";
import styles from "../../widgets/class/Teacher.module.css";

/** The way to a first lesson, for a teacher who has come as far as `step`. */
export function FirstSteps({ step }: { readonly step: "class" | "pupils" }): ReactNode {
  const steps = {
    class: t`Name the class`,
    pupils: t`Add its pupils`,
    cards: t`Print their sign-in cards`,
    lesson: t`Set work, or play a live game`,
  };
  return (
    <Section title={t`Ready in five minutes`}>
      <ol className={styles.steps}>
        {Object.entries(steps).map(([one, words]) => (
          <li key={one} aria-current={one === step ? "step" : undefined}>
            {words}
          </li>
        ))}
      </ol>
    </Section>
  );
}
