import { plural, t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { Dashboard } from "../../../api/replies.ts";
import { API } from "../../storage/class/client.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { LinkButton } from "../../ui/Button.tsx";
import { Input } from "../../ui/Form.tsx";
import { Note, Row, Section } from "../../ui/Layout.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { LeaveClass, ShareClass, WhoTeaches } from "./ClassTeachers.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { classApi, useTeacher } from "../../storage/class/teacher-api.ts";

export function ClassTools({ group }: { readonly group: Dashboard }): ReactNode {
  const change = useChange();
  const [problem, setProblem] = useState<string>();
  const me = useTeacher().value;
  const isOwner = me?.id === group.owner;
  const param = { class: group.id };
  const className = group.name;
  const pupils = group.pupils.length;
  return (
    <Section title={t`This class`}>
      {me && <WhoTeaches group={group} me={me} />}
      <Switch
        label={t`Leaderboard`}
        hint={t`Pupils see the five best scores of each piece of work, with first names.`}
        on={group.leaderboard}
        onChange={(leaderboard) =>
          void change(classApi.$patch({ param, json: { leaderboard } })).then(setProblem)
        }
      />
      {problem && <Note alert>{problem}</Note>}
      <Row>
        <Confirm
          label={t`Rename`}
          icon="pencil"
          title={t`Rename the class`}
          action={t`Save`}
          onSubmit={(field) => change(classApi.$patch({ param, json: { name: field("name") } }))}
        >
          <Input
            label={t`Class name`}
            name="name"
            defaultValue={group.name}
            maxLength={80}
            pattern=".*\S.*"
          />
        </Confirm>
        <LinkButton icon="download" href={`${API}/classes/${group.id}/export`} download>
          {t`Export everything`}
        </LinkButton>
        {me && (isOwner ? <ShareClass group={group} me={me} /> : <LeaveClass group={group} me={me} />)}
        {isOwner && (
          <Confirm
            label={t`Erase class`}
            icon="bin"
            title={t`Erase ${className}?`}
            action={t({ message: `Erase for good`, comment: "A button: erase for ever" })}
            isGrave
            onSubmit={() => change(classApi.$delete({ param }), () => location.replace("#/teacher"))}
          >
            <p>
              {plural(pupils, {
                one: `Its # pupil, their games and all its work go from the server. This cannot be undone. A device that is still signed in clears itself when it next opens My class.`,
                other: `Its # pupils, their games and all its work go from the server. This cannot be undone. A device that is still signed in clears itself when it next opens My class.`,
              })}
            </p>
          </Confirm>
        )}
      </Row>
    </Section>
  );
}
