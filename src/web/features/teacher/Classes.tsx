import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Teacher } from "../../../api/replies.ts";
import { api, ask } from "../../storage/class/client.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { removeVisitingLists, syncLists } from "../../storage/class/teacher-lists.ts";
import { Form, Input } from "../../ui/Form.tsx";
import { Section } from "../../ui/Layout.tsx";
import { Columns, TeacherPage } from "../../widgets/class/TeacherPage.tsx";
import { Colleagues } from "./Colleagues.tsx";
import { WhileSignedIn } from "../../widgets/class/TeacherSignIn.tsx";
import { useTeacher } from "../../storage/class/teacher-api.ts";
import { keepRosterDraft } from "./roster-draft.ts";
import { classPageOf } from "../../widgets/class/addresses.ts";
import { ClassTiles } from "../../widgets/class/ClassTiles.tsx";
import { FirstSteps } from "./FirstSteps.tsx";

function ClassesOf({ teacher }: { readonly teacher: Teacher }): ReactNode {
  const change = useChange();
  async function leave(): Promise<string | undefined> {
    await syncLists();
    keepRosterDraft();
    const reply = await ask(api.teacher["sign-out"].$post());
    if (!reply.ok) return reply.problem;
    await removeVisitingLists().catch(() => undefined);
    // So that nothing of theirs stays hidden in the page.
    location.reload();
    return undefined;
  }
  const teacherName = teacher.name;
  const signOut = <Form action={t`Sign out`} look="plain" onSubmit={leave} />;
  const hasClasses = teacher.classes.length > 0;
  const newClass = (
    <Section title={hasClasses ? t`Another class` : t`Hello, ${teacherName}`}>
      <Form
        action={t({ message: `Make class`, comment: "A button: create a class" })}
        look={hasClasses ? "plain" : "primary"}
        onSubmit={(field) =>
          change(api.classes.$post({ json: { name: field("name") } }), ({ id }) =>
            location.assign(classPageOf(id)),
          )
        }
      >
        <Input label={t`Class name`} name="name" maxLength={80} pattern=".*\S.*" />
      </Form>
    </Section>
  );
  return (
    <TeacherPage area="classes" title={t`My classes`} tool={signOut}>
      <Columns
        side={
          <>
            {hasClasses ? newClass : <FirstSteps step="class" />}
            {teacher.isAdmin && <Colleagues teacher={teacher} />}
          </>
        }
      >
        {hasClasses ? <ClassTiles classes={teacher.classes} /> : newClass}
      </Columns>
    </TeacherPage>
  );
}

export function Classes(): ReactNode {
  return (
    <WhileSignedIn remote={useTeacher()}>
      {(teacher) => <ClassesOf key={teacher.id} teacher={teacher} />}
    </WhileSignedIn>
  );
}
