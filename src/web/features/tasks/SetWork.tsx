import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { allLists } from "../../storage/lists.ts";
import { useStored } from "../../storage/useStored.ts";
import { Chips } from "../../ui/Chips.tsx";
import { isolated } from "../../ui/language/intl.ts";
import { Note, Section } from "../../ui/Layout.tsx";
import { classPageOf } from "../../widgets/class/addresses.ts";
import { AssignmentFields } from "../../widgets/class/AssignmentFields.tsx";
import styles from "../../widgets/class/Teacher.module.css";
import { Columns, TeacherPage } from "../../widgets/class/TeacherPage.tsx";
import { NotReady } from "../../widgets/class/TeacherSignIn.tsx";
import { highestScoreOf, usualTitle, type Choice } from "./choice.ts";
import { ClassForm } from "./ClassForm.tsx";
import { GameFields } from "./GameFields.tsx";
import { LinkForm } from "./LinkForm.tsx";
import { BY_LINK, useDelivery } from "./useDelivery.ts";
import { asDrafted, useDraft, type ChangeDraft } from "./useDraft.ts";
import { isWonOrLost } from "../../../api/assigned-game.ts";

interface Props {
  readonly first: Choice;
  /** The class whose page led here. */
  readonly classId: string | undefined;
  /** The teacher came for a link, though they may have classes. */
  readonly isByLink: boolean;
}

function AboutLinks({ isSignedOut }: { readonly isSignedOut: boolean }): ReactNode {
  return (
    <p className={styles.soft}>
      {t`You get a link to give out, or a package for a platform such as Moodle.`}{" "}
      {isSignedOut && (
        <Trans>
          To set it for one of your classes, <a href="#/teacher">sign in</a>.
        </Trans>
      )}
    </p>
  );
}

/** The one form for setting work, however it then reaches the pupils. */
export function SetWork({ first, classId, isByLink }: Props): ReactNode {
  const [draft, changeDraft] = useDraft(first, isByLink ? BY_LINK : classId);
  const { to, classes, isSignedOut, group, failure } = useDelivery(draft.to);
  const saved = useStored(allLists) ?? [];
  if (failure?.status === 401) return <NotReady failure={failure} />;

  // Once the teacher has begun, a session that runs out must not turn a class's work into a link.
  const change: ChangeDraft = (changes) => changeDraft({ to, ...changes });
  const isFirstMissing = !saved.some(({ id }) => id === first.list?.id);
  const lists = first.list && isFirstMissing ? [first.list, ...saved] : saved;
  const { game, mode, options, listId } = draft;
  const choice = { game, mode, options, list: lists.find(({ id }) => id === listId) };
  const from = classes.find(({ id }) => id === classId);
  const asksGoal = !isWonOrLost(choice);
  const form = { choice, draft: asksGoal ? draft : { ...draft, goal: "" }, onChange: change };
  const fields = (
    <AssignmentFields
      game={game}
      mode={mode}
      usualTitle={usualTitle(choice)}
      highest={highestScoreOf(choice)}
      details={draft}
      asksGoal={asksGoal}
      onChange={change}
    />
  );

  const whoAndWhen = (
    <Section title={t`Who and when`}>
      {(classes.length > 0 || (to ?? BY_LINK) !== BY_LINK) && (
        <Chips
          label={t({
            message: `Give it to`,
            comment: "Before the choice of a class, or of “Anyone with the link”. “It” is work.",
          })}
          values={[...classes.map(({ id }) => id), BY_LINK]}
          titles={{
            ...Object.fromEntries(classes.map(({ id, name }) => [id, isolated(name)])),
            [BY_LINK]: t`Anyone with the link`,
          }}
          chosen={[to ?? ""]}
          several={false}
          onChange={([other]) => change({ to: other, pupils: undefined, extraTimes: {} })}
        />
      )}
      {to === BY_LINK && (
        <LinkForm {...form}>
          <AboutLinks isSignedOut={isSignedOut} />
          {fields}
        </LinkForm>
      )}
      {group && (
        <ClassForm key={group.id} group={group} {...form}>
          {fields}
        </ClassForm>
      )}
      {to !== BY_LINK &&
        !group &&
        (failure ? <Note alert>{failure.problem}</Note> : <progress aria-label={t`Loading`} />)}
    </Section>
  );

  return (
    <TeacherPage
      area="set-work"
      classId={classId}
      title={t({ message: `Set work`, comment: "A button and a title: give pupils an assignment" })}
      back={from && { label: from.name, href: classPageOf(from.id) }}
    >
      <Columns isEven side={whoAndWhen}>
        <Section title={t({ message: `What`, comment: "A heading: what pupils will play" })}>
          <GameFields choice={choice} lists={lists} onChange={(chosen) => change(asDrafted(chosen))} />
        </Section>
      </Columns>
    </TeacherPage>
  );
}
