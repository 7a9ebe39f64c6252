import { t } from "@lingui/core/macro";
import { useCallback, type ComponentType, type ReactNode } from "react";
import { MuteButton } from "../../play/frame/SoundControls.tsx";
import { isPupil, player$ } from "../../storage/profiles.ts";
import { useStored } from "../../storage/useStored.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { takeFocus } from "../../ui/take-focus.ts";
import { useLatest } from "../../ui/useLatest.ts";
import { PlayerChip } from "../../widgets/PlayerChip.tsx";
import { Cabinets } from "./Cabinets.tsx";
import styles from "./Home.module.css";
import { BackupNotice, UpdateNotice } from "./HomeNotices.tsx";
import { latestRuns } from "../../storage/history.ts";
import type { Knowledge } from "../../widgets/progress/knowledge.ts";
import { Menu } from "./Menu.tsx";
import { Welcome } from "./Welcome.tsx";
import { LanguageButton } from "../../widgets/LanguageButton.tsx";
import { withWords } from "../../ui/language/words.ts";
import { isOnClassServer } from "../../ui/class-server.ts";

interface Props {
  /** The way to a class, where there is one. It takes the place of the next step. */
  readonly Tile: ComponentType<{ readonly isNext: boolean }> | undefined;
  /** As the page opened, so that it is laid out rightly at once. */
  readonly hadPlayed: boolean;
}

async function hasPlayed(player: string): Promise<boolean> {
  return (await latestRuns(player, 1)).runs.length > 0;
}

/** The learner model loads after the cabinets are up. */
function useKnowledge(player: string): Knowledge | undefined {
  return useStored(
    useCallback(
      () =>
        import("../../widgets/progress/knowledge.ts").then(
          ({ knowledgeOf }) => knowledgeOf(player),
          () => undefined,
        ),
      [player],
    ),
  );
}

function asNext(step: string): string {
  return t`Next: ${step}`;
}

function Home({ Tile, hadPlayed }: Props): ReactNode {
  const player = useLatest(player$);
  const knowledge = useKnowledge(player.id);
  const isReturning =
    (useStored(useCallback(() => hasPlayed(player.id), [player.id])) ?? hadPlayed) || isPupil(player.id);
  return (
    <>
      <UpdateNotice />

      <div className={styles.home} data-returning={isReturning || undefined}>
        <title>Nibble Arcade</title>
        <header className={styles.header}>
          <Nib className={styles.logo} />
          <div className={styles.name}>
            {/* eslint-disable lingui/no-unlocalized-strings -- The logo is the same in every language. */}
            <h1 ref={takeFocus} tabIndex={-1}>
              Nibble <span>Arcade</span>
            </h1>
            {/* eslint-enable lingui/no-unlocalized-strings */}
            <p>{t`Small games. Sharp minds.`}</p>
          </div>
          <div className={styles.tools}>
            <PlayerChip />
            <LanguageButton look="icon" />
            <MuteButton />
          </div>
        </header>
        {isReturning && (
          <Welcome player={player} knowledge={knowledge}>
            {Tile && <Tile isNext={false} />}
          </Welcome>
        )}
        <Cabinets isCompact={isReturning} />
        {!isReturning && (
          <aside className={styles.next} aria-label={t`Next step`}>
            {Tile && <Tile isNext />}
            {knowledge && !Tile && (
              <a href={knowledge.step.href}>
                <Icon name="flag" /> {asNext(knowledge.step.words)}
              </a>
            )}
          </aside>
        )}
        <Menu />
      </div>
      <BackupNotice />
    </>
  );
}

/** An arcade without a class server loads nothing of it. */
export async function homePage(): Promise<ReactNode> {
  const hasClass = isOnClassServer() || isPupil(player$.value.id);
  const tile = hasClass ? await withWords(import("./ClassTile.tsx")).catch(() => undefined) : undefined;
  return <Home Tile={tile?.ClassTile} hadPlayed={await hasPlayed(player$.value.id)} />;
}
