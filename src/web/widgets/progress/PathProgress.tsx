import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { mapAddress, stepsOf, type Path } from "../../../core/path.ts";
import { journeyOn } from "../../../learning/journey.ts";
import { RECENT_RUNS } from "../../../learning/learner.ts";
import { habitsAmong } from "../../../learning/slips.ts";
import { slipWords } from "../../play/explaining/slip-words.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { translate } from "../../ui/language/words.ts";
import { Row, Section } from "../../ui/Layout.tsx";
import { nextInWords } from "./journeys.ts";
import type { Knowledge } from "./knowledge.ts";
import styles from "./PathProgress.module.css";

interface Props {
  readonly knowledge: Knowledge;
}

export function PathProgress({
  path,
  knowledge: { learner, time },
  isOwn,
}: Props & { readonly path: Path; readonly isOwn: boolean }): ReactNode {
  const journey = journeyOn(path, learner, time);
  const steps = stepsOf(path);
  const count = (standing: string, among = steps): number =>
    among.filter((step) => journey.standingOf(step) === standing).length;
  const place = path.worlds.find((one) => one.steps.includes(journey.next.step));
  const world = translate(place?.title ?? "");
  const [stepNumber, allSteps] = [steps.indexOf(journey.next.step) + 1, steps.length];

  function standingIn(own: typeof steps): string {
    const [all, passed, known] = [own.length, count("passed", own), count("known", own)];
    return plural(all, {
      one: `Of # step, ${passed} passed and ${known} already known`,
      other: `Of # steps, ${passed} passed and ${known} already known`,
    });
  }

  return (
    <Section title={translate(path.title)}>
      {journey.isFresh ? (
        <p>{t`Not started yet.`}</p>
      ) : (
        <>
          <p>
            <b>{t`${world}, step ${stepNumber} of ${allSteps}.`}</b> {nextInWords(journey.next)}
          </p>
          <ol className={styles.worlds}>
            {path.worlds.map(({ id, topic, steps: own }) => (
              <li key={id}>
                {translate(topic)}
                <span role="img" aria-label={standingIn(own)}>
                  {own.map((step) => (
                    <i key={step.id} title={translate(step.title)} data-standing={journey.standingOf(step)} />
                  ))}
                </span>
              </li>
            ))}
          </ol>
          <p className={styles.key}>
            <span>
              <i data-standing="passed" /> {t({ message: `Passed`, comment: "A step of a path" })}
            </span>
            <span>
              <i data-standing="known" /> {t`Already known`}
            </span>
            <span>
              <i data-standing="tried" /> {t`Still hard`}
            </span>
          </p>
        </>
      )}
      {isOwn && (
        <div className={styles.toMap}>
          <Row>
            <LinkButton icon="map" href={mapAddress(path)}>
              {t`Open the map`}
            </LinkButton>
          </Row>
        </div>
      )}
    </Section>
  );
}

export function Slips({ knowledge: { learner } }: Props): ReactNode {
  const habits = habitsAmong(learner.slips.flat());
  const games = RECENT_RUNS;
  return (
    habits.length > 0 && (
      <Section title={t`Mistakes that keep coming`}>
        <p>
          {plural(games, {
            one: `In the last # game, these would explain several wrong answers.`,
            other: `In the last # games, these would explain several wrong answers.`,
          })}
        </p>
        <ul className={styles.slips}>
          {habits.map(([slip, count]) => (
            <li key={slip}>
              <b>{slipWords(slip).name}:</b> {plural(count, { one: `# time`, other: `# times` })}
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}
