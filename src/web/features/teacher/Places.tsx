import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { PupilFindings } from "../../../api/class-findings.ts";
import type { Dashboard, PupilStatus } from "../../../api/replies.ts";

import { guardianId } from "../../../core/guardian.ts";
import { stepsOf, type Path } from "../../../core/path.ts";
import { PATHS } from "../../../games/paths.ts";
import { RECENT_RUNS } from "../../../learning/learner.ts";

import { Section } from "../../ui/Layout.tsx";
import { Stars } from "../../ui/Stars.tsx";
import { PupilGroup } from "../../widgets/class/PupilGroup.tsx";
import styles from "../../widgets/class/Teacher.module.css";
import { translate } from "../../ui/language/words.ts";

interface Props {
  readonly group: Dashboard;
}

function outcomeOf({ step }: PupilFindings): ReactNode {
  if (step?.kind !== "played")
    return (
      <small>
        {t({ message: `placed here`, comment: "Beside a pupil whom the game has started on this step" })}
      </small>
    );
  return step.stars > 0 ? (
    <Stars won={step.stars} />
  ) : (
    <small>{t({ message: `not passed last time`, comment: "Beside a pupil who has tried this step" })}</small>
  );
}

function fightOf({ step }: PupilFindings): ReactNode {
  return (
    <small>
      {step?.kind === "played" && step.stars > 0
        ? t({ message: `won`, comment: "Beside a pupil who has beaten a guardian" })
        : t({
            message: `not won last time`,
            comment: "Beside a pupil who lost their latest fight with a guardian",
          })}
    </small>
  );
}

function reviewOf(topic: string): string {
  return t`Guardian’s review: ${topic}`;
}

/** Its steps, with each world's guardian after the last of them. */
function placesOn(path: Path): readonly { id: string; title: string; mark: typeof outcomeOf }[] {
  const steps = stepsOf(path);
  return path.worlds.flatMap((world) => [
    ...world.steps.map((step) => ({
      id: step.id,
      title: `${steps.indexOf(step) + 1}. ${translate(step.title)}`,
      mark: outcomeOf,
    })),
    { id: guardianId(world), title: reviewOf(translate(world.topic)), mark: fightOf },
  ]);
}

/** The pupils on each step of each path. */
export function Places({ group }: Props): ReactNode {
  const on = (id: string): readonly PupilStatus[] => group.pupils.filter(({ step }) => step?.step === id);
  const games = RECENT_RUNS;
  return PATHS.filter((path) => placesOn(path).some(({ id }) => on(id).length > 0)).map((path) => (
    <Section key={path.id} title={translate(path.title)}>
      <p className={styles.soft}>
        {plural(games, {
          one: `Each pupil’s latest step, if it is their last # game. Their own page has every step.`,
          other: `Each pupil’s latest step, if it is among their last # games. Their own page has every step.`,
        })}
      </p>
      {placesOn(path).map(({ id, title, mark }) => (
        <PupilGroup key={id} group={group} title={title} pupils={on(id)} mark={mark} />
      ))}
    </Section>
  ));
}
