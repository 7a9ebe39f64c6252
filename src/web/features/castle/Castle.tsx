import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useCallback, type ReactNode } from "react";
import { guardianId } from "../../../core/guardian.ts";
import { PATHS } from "../../../games/paths.ts";
import { tableFeat, TABLES } from "../../../learning/feats.ts";
import type { Learner } from "../../../learning/learner.ts";
import { sparksLeft } from "../../../learning/shop.ts";
import { Sparks } from "../../play/rewards/Sparks.tsx";
import { learnerOf } from "../../storage/learners.ts";
import { player$ } from "../../storage/profiles.ts";
import { useStored } from "../../storage/useStored.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { showSum } from "../../ui/language/sums.ts";
import { Note, Row, Section } from "../../ui/Layout.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { Page } from "../../widgets/Page.tsx";
import { PlayerChip } from "../../widgets/PlayerChip.tsx";
import { Badges } from "./Badges.tsx";
import { Building, type Room } from "./Building.tsx";
import styles from "./Castle.module.css";
import { Shop } from "./Shop.tsx";
import { wardrobeOf } from "./wardrobe.ts";
import { ReadingGames } from "../../play/reading/ReadingGames.tsx";

function roomsOf({ steps }: Learner): readonly Room[] {
  const wonAt = ({ world }: Room): number => steps[guardianId(world)]?.firstPassedAt ?? Infinity;
  return PATHS.flatMap((path) => path.worlds.map((world) => ({ path, world })))
    .filter((room) => wonAt(room) < Infinity)
    .sort((a, b) => wonAt(a) - wonAt(b));
}

function nameOfTable(number: number): string {
  const table = showSum(number);
  return t`${table} times table`;
}

function Grounds({ learner }: { readonly learner: Learner }): ReactNode {
  const wardrobe = wardrobeOf(useLatest(player$));
  const { earnings } = learner;
  const rooms = roomsOf(learner);
  const tables = TABLES.filter((table) => tableFeat(table) in earnings.feats);
  return (
    <>
      <Building rooms={rooms} />
      <div className={styles.purse}>
        <p role="status">
          <Sparks count={sparksLeft(earnings, wardrobe.bought)} />
        </p>
        {rooms.length === 0 && (
          <p>
            <Trans>
              Beat the guardian at the end of <a href="#/path/numbers">a world</a>, and it moves in.
            </Trans>
          </p>
        )}
      </div>
      <Shop earnings={earnings} wardrobe={wardrobe} />
      <Badges feats={Object.keys(earnings.feats)} />
      {tables.length > 0 && (
        <Section title={t`Certificates for times tables`}>
          <Row>
            {tables.map((table) => (
              <LinkButton key={table} icon="print" href={`#/certificate?table=${table}`}>
                {nameOfTable(table)}
              </LinkButton>
            ))}
          </Row>
        </Section>
      )}
    </>
  );
}

export function Castle(): ReactNode {
  const { id, plain } = useLatest(player$);
  const learner = useStored(useCallback(() => learnerOf(id), [id]));
  return (
    <Page title={t`Nib’s castle`} tool={<PlayerChip />}>
      {plain && (
        <Note>
          <Trans>
            The castle is switched off in <a href="#/settings">Settings</a>. All that you earn is kept.
          </Trans>
        </Note>
      )}
      {!plain && (learner ? <Grounds learner={learner} /> : <ReadingGames />)}
    </Page>
  );
}
