import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Card, Named, PupilRecord } from "../../../api/replies.ts";
import { API } from "../../storage/class/client.ts";
import { useChange } from "../../storage/class/remote.tsx";
import { classApi, pupilApi } from "../../storage/class/teacher-api.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Input } from "../../ui/Form.tsx";
import { Row } from "../../ui/Layout.tsx";
import { Select } from "../../ui/Select.tsx";
import { classPageOf, pupilPageOf } from "../../widgets/class/addresses.ts";
import { timeChoices } from "../../widgets/class/time-choices.ts";

interface Props {
  readonly classId: string;
  readonly pupil: PupilRecord;
  readonly otherClasses: readonly Named[];
  readonly onCards: (cards: readonly Card[]) => void;
}

export function PupilTools({ classId, pupil, otherClasses, onCards }: Props): ReactNode {
  const change = useChange();
  const { id, name: pupilName, extraTime: times } = pupil;
  const param = { class: classId, pupil: id };

  function moveTo(to: string): Promise<string | undefined> {
    return change(pupilApi.move.$post({ param, json: { class: to } }), () =>
      location.replace(pupilPageOf(to, id)),
    );
  }

  return (
    <Row>
      <Confirm
        label={t`New card`}
        icon="print"
        title={t`A new card for ${pupilName}?`}
        action={t`Make new card`}
        onSubmit={() =>
          change(
            classApi.cards.$post({ param, json: { pupils: [id], awaitsPrinting: true } }),
            ({ pupils }) => onCards(pupils),
          )
        }
      >
        <p>{t`The old card stops working. No result is lost.`}</p>
      </Confirm>
      <Confirm
        label={t`Rename`}
        icon="pencil"
        title={t`Rename the pupil`}
        action={t`Save`}
        onSubmit={(field) => change(pupilApi.$patch({ param, json: { name: field("name") } }))}
      >
        <Input label={t`Name`} name="name" defaultValue={pupil.name} maxLength={80} pattern=".*\S.*" />
      </Confirm>
      <Confirm
        label={
          pupil.extraTime > 1
            ? t({ message: `Extra time: ${times}×`, comment: "The pupil has so many times as long." })
            : t`Extra time`
        }
        title={t`Extra time for ${pupilName}`}
        action={t`Save`}
        onSubmit={(field) => change(pupilApi.$patch({ param, json: { extraTime: Number(field("times")) } }))}
      >
        <Select
          label={t({
            message: `In all their work`,
            comment: "Before the choice of a pupil’s extra time",
          })}
          name="times"
          choices={timeChoices(pupil.extraTime)}
          defaultValue={pupil.extraTime}
        />
      </Confirm>
      {otherClasses.length > 0 && (
        <Confirm
          label={t({ message: `Move`, comment: "A button: move a pupil to another class" })}
          title={t`Move ${pupilName} to another class`}
          action={t({ message: `Move`, comment: "A button: move a pupil to another class" })}
          onSubmit={(field) => moveTo(field("class"))}
        >
          <Select
            label={t({ message: `To`, comment: "Before the choice of the class that a pupil moves to" })}
            name="class"
            choices={otherClasses}
          />
          <p>
            {t`Their results and extra time go with them, and their card’s QR code keeps working. To sign in by typing, they need the new class’s code.`}
          </p>
          <p>{t`Their homework record in this class ends, even if you move them back.`}</p>
        </Confirm>
      )}
      <LinkButton icon="download" href={`${API}/classes/${classId}/pupils/${id}/export`} download>
        {t`Export`}
      </LinkButton>
      <Confirm
        label={t`Erase`}
        icon="bin"
        title={t`Erase ${pupilName}?`}
        action={t({ message: `Erase for good`, comment: "A button: erase for ever" })}
        isGrave
        onSubmit={() => change(pupilApi.$delete({ param }), () => location.replace(classPageOf(classId)))}
      >
        <p>{t`Their name and all their games go from the server. This cannot be undone.`}</p>
      </Confirm>
    </Row>
  );
}
