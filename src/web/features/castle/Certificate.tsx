import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { guardianId } from "../../../core/guardian.ts";
import { PATHS } from "../../../games/paths.ts";
import { tableFeat } from "../../../learning/feats.ts";
import type { Learner } from "../../../learning/learner.ts";
import { nameOfGuardian } from "../../play/fight/words.ts";
import { GuardianArt } from "../../play/guardians/GuardianArt.tsx";
import { SCENES } from "../../play/scenes.ts";
import { dateOf } from "../../storage/calendar.ts";
import { learnerBeforePage } from "../../play/reading/waiting.ts";
import { player$ } from "../../storage/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { showDate } from "../../ui/language/intl.ts";
import { showSum } from "../../ui/language/sums.ts";
import { translate } from "../../ui/language/words.ts";
import { Row } from "../../ui/Layout.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { Page } from "../../widgets/Page.tsx";
import styles from "./Certificate.module.css";

interface Award {
  readonly title: string;
  readonly deed: string;
  readonly scene: string;
  readonly figure: ReactNode;
  readonly day: number;
}

function awardFor(query: URLSearchParams, { steps, earnings }: Learner): Award | undefined {
  const number = Number(query.get("table"));
  const learntOn = earnings.feats[tableFeat(number)];
  if (learntOn !== undefined) {
    const [table, first, last] = [showSum(number), showSum(`1 × ${number}`), showSum(`12 × ${number}`)];
    return {
      title: t`The ${table} times table`,
      deed: t`You got every fact from ${first} to ${last} right, on more than one day!`,
      scene: "mountain",
      figure: <b dir="ltr">{showSum(`×${number}`)}</b>,
      day: learntOn,
    };
  }
  const world = PATHS.flatMap(({ worlds }) => worlds).find(({ id }) => id === query.get("world"));
  const wonAt = world && steps[guardianId(world)]?.firstPassedAt;
  if (!world || wonAt === undefined) return undefined;
  const guardian = nameOfGuardian(world.id);
  return {
    title: `${translate(world.title)}: ${translate(world.topic)}`,
    deed: t`You showed what you know, and beat ${guardian}!`,
    scene: world.id,
    figure: <GuardianArt world={world.id} pose="friendly" isStill />,
    day: Math.floor(wonAt),
  };
}

export async function certificatePage(query: URLSearchParams): Promise<ReactNode> {
  const { id, name } = player$.value;
  const award = awardFor(query, await learnerBeforePage(id));
  if (!award)
    return (
      <Problem
        title={t`No certificate yet`}
        problem={t`A certificate is for a world whose guardian you have beaten, or a times table that you have learnt.`}
      />
    );
  return (
    <Page
      title={t`Certificate`}
      back={{ label: t({ message: `Castle`, comment: "Nib’s castle. Room is tight." }), href: "#/castle" }}
    >
      <div className={styles.tools}>
        <Row>
          <Button look="primary" icon="print" onClick={() => print()}>
            {t({ message: `Print`, comment: "Verb" })}
          </Button>
        </Row>
      </div>
      <section className={styles.certificate}>
        <div className={styles.picture}>
          <img src={SCENES[award.scene]} alt="" />
          <Nib mood="delighted" />
          <div>{award.figure}</div>
        </div>
        <h2>{t`Well done!`}</h2>
        <p className={styles.name}>
          <bdi>{name}</bdi>
        </p>
        <h3>{award.title}</h3>
        <p>{award.deed}</p>
        <footer>
          <span>{showDate(dateOf(award.day), { dateStyle: "long", timeZone: "UTC" })}</span>
          <span>Nibble Arcade</span>
        </footer>
      </section>
    </Page>
  );
}
