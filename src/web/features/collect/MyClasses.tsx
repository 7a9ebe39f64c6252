import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { useTeacher } from "../../storage/class/teacher-api.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Row, Section } from "../../ui/Layout.tsx";
import { ClassTiles } from "../../widgets/class/ClassTiles.tsx";

/** On a class server, most results are on the classes' own pages. */
export function MyClasses(): ReactNode {
  const { value: teacher, failure } = useTeacher();
  if (teacher?.classes.length) return <ClassTiles classes={teacher.classes} />;
  return (
    (teacher ?? failure) && (
      <Section title={t`My classes`}>
        <p>{t`In a class, pupils sign in with a card, and their results arrive by themselves.`}</p>
        <Row>
          <LinkButton look="primary" href="#/teacher">
            {teacher ? t`Make class` : t`Sign in`}
          </LinkButton>
        </Row>
      </Section>
    )
  );
}
