import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { guardianAddress, lessonAddress, type Path, type PathStep, type World } from "../../../core/path.ts";
import type { Journey } from "../../../learning/journey.ts";
import { SCENES } from "../../play/scenes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { inDigitsOf } from "../../ui/language/maths.ts";
import { translate } from "../../ui/language/words.ts";
import { Maths } from "../../ui/Maths.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { Stars } from "../../ui/Stars.tsx";
import { variables } from "../../ui/variables.ts";
import styles from "./PathMap.module.css";
import { nameOfGuardian } from "../../play/fight/words.ts";
import { GuardianArt } from "../../play/guardians/GuardianArt.tsx";
import { player$ } from "../../storage/profiles.ts";

interface Props {
  readonly path: Path;
  readonly journey: Journey;
}

const TINTS = ["green", "blue", "orange", "yellow", "violet", "glow", "pink"];

/** In characters. Dots are wider than digits, and stand in rows of five. */
function widthOf(sign: string): number {
  return sign.replace(/●{5,}/g, "●●●●●").replace(/☐|●●/g, "123").replace(/\d\//g, "").length;
}

function bringIntoView(stone: HTMLElement | null): void {
  stone?.scrollIntoView({ block: "center" });
}

function isGuardianNext({ guarded }: Journey): boolean {
  return guarded !== undefined && !player$.value.plain;
}

function nameOfYear(year: NonNullable<PathStep["year"]>): string {
  return year === "KS3"
    ? t({ message: `Key stage 3`, comment: "Ages 11 to 14 in England’s schools" })
    : t({ message: `Year ${year}`, comment: "A school year in England, where Year 1 is ages 5 to 6" });
}

function Stone({ path, step, journey }: Props & { readonly step: PathStep }): ReactNode {
  const isNext = step === journey.next.step && !journey.isFresh && !isGuardianNext(journey);
  const standing = journey.standingOf(step);
  const stars = journey.starsOf(step);
  const { year, standard, sign = step.example } = step;
  return (
    <li ref={isNext ? bringIntoView : undefined} data-standing={standing}>
      <a href={lessonAddress(path, step)} aria-current={isNext ? "step" : undefined}>
        <span className={styles.stone} style={variables({ length: widthOf(sign) })} aria-hidden="true">
          <Maths text={sign} of={step} />
          {isNext && <Nib className={styles.nib} />}
        </span>
        <span className={styles.words}>
          <b>{inDigitsOf(step, translate(step.title))}</b>
          {stars > 0 && <Stars won={stars} />}
          {stars === 0 && standing === "known" && (
            <span className={styles.known}>
              <Icon name="check" />{" "}
              {t({ message: `You know this`, comment: "A step that the player may skip" })}
            </span>
          )}
          {standard && (
            <small>
              {year && `${inDigitsOf(step, nameOfYear(year))} · `}
              <bdi>{standard.replace(/(?<=\w) (?=\d)/g, "\u00a0")}</bdi>
            </small>
          )}
        </span>
      </a>
    </li>
  );
}

function GuardianStone({ path, world, journey }: Props & { readonly world: World }): ReactNode {
  const [isNext, hasWon] = [journey.guarded === world, journey.hasWon(world)];
  return (
    <li ref={isNext ? bringIntoView : undefined} data-standing={hasWon ? "passed" : "new"}>
      <a href={guardianAddress(path, world)} aria-current={isNext ? "step" : undefined}>
        <span className={styles.lair} aria-hidden="true">
          <GuardianArt world={world.id} pose={hasWon ? "friendly" : "fierce"} isStill />
        </span>
        <span className={styles.words}>
          <b>{nameOfGuardian(world.id)}</b>
          <small>{hasWon ? t`Lives in your castle` : t`The guardian of this world`}</small>
        </span>
      </a>
    </li>
  );
}

export function WorldMap({ path, world, journey }: Props & { readonly world: World }): ReactNode {
  const tint = TINTS[path.worlds.indexOf(world) % TINTS.length] ?? "";
  return (
    <section className={styles.world} style={variables({ tint: `var(--${tint})` })}>
      <img src={SCENES[world.id]} alt="" loading="lazy" />
      <header>
        <h2>{translate(world.title)}</h2>
        <p>{inDigitsOf(world.steps[0], translate(world.topic))}</p>
      </header>
      <ol>
        {world.steps.map((step) => (
          <Stone key={step.id} path={path} step={step} journey={journey} />
        ))}
        {!player$.value.plain && <GuardianStone path={path} world={world} journey={journey} />}
      </ol>
    </section>
  );
}
