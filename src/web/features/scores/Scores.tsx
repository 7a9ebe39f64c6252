import { plural, t } from "@lingui/core/macro";
import { useCallback, useState, type ReactNode } from "react";
import { cabinetNamed, CABINETS } from "../../games/list.ts";
import { openFile } from "../../play/replay/opened-file.ts";
import { bestRuns, latestRuns } from "../../storage/history.ts";
import { isOfKnownMode } from "../../storage/known.ts";
import { player$ } from "../../storage/profiles.ts";
import type { StoredRun } from "../../storage/stored-run.ts";
import { useStored } from "../../storage/useStored.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { compareNames } from "../../ui/language/intl.ts";
import { Note, Row, Section } from "../../ui/Layout.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { Figure, GameCard, GameCards, PlayButton } from "../../widgets/GameCard.tsx";
import { Page } from "../../widgets/Page.tsx";
import { PlayerChip } from "../../widgets/PlayerChip.tsx";
import { boardName, modeName } from "../../widgets/run-names.ts";
import { Chart } from "./Chart.tsx";
import { History } from "./History.tsx";
import { isContest, withNewestOfPaths } from "./shown-bests.ts";

const PAGE = 50;
const CHARTED = 40;

function inHomeOrder({ replay: a }: StoredRun, { replay: b }: StoredRun): number {
  const place = (game: string): number => CABINETS.indexOf(cabinetNamed(game));
  return place(a.game) - place(b.game) || compareNames(modeName(a), modeName(b));
}

function bestIn(mode: string): string {
  return t({ message: `Best in ${mode}`, comment: "Follows the player’s best score in a mode" });
}

function Bests({ bests }: { readonly bests: readonly StoredRun[] }): ReactNode {
  return (
    <GameCards>
      {CABINETS.map((cabinet) => {
        const own = bests.filter(({ score, replay }) => score > 0 && replay.game === cabinet.name);
        return (
          <GameCard key={cabinet.name} cabinet={cabinet}>
            {own.map(({ id, score, replay }) => (
              <Figure key={id} score={score} label={bestIn(modeName(replay))} href={`#/replay?run=${id}`} />
            ))}
            {own.length === 0 && <PlayButton cabinet={cabinet} href={`#/${cabinet.name}`} />}
          </GameCard>
        );
      })}
    </GameCards>
  );
}

function OverTime({
  bests,
  latest,
}: {
  readonly bests: readonly StoredRun[];
  readonly latest: StoredRun;
}): ReactNode {
  const [board, setBoard] = useState(latest.board);
  const found = useStored(
    useCallback(() => latestRuns(latest.profile, CHARTED, isOfKnownMode, board), [latest.profile, board]),
  );
  const runs = found?.runs.toReversed() ?? [];
  const best = bests.find((run) => run.board === runs[0]?.board);
  return (
    <Section title={t({ message: `Over time`, comment: "Heads charts of progress" })}>
      <Row>
        {bests.map((run) => (
          <Button key={run.board} aria-pressed={run.board === board} onClick={() => setBoard(run.board)}>
            {boardName(run.replay)}
          </Button>
        ))}
      </Row>
      <Chart runs={runs} best={best?.score ?? Math.max(0, ...runs.map(({ score }) => score))} />
    </Section>
  );
}

export function Scores(): ReactNode {
  const { id } = useLatest(player$);
  const [shown, setShown] = useState(PAGE);
  const found = useStored(
    useCallback(
      () => Promise.all([bestRuns(id, isOfKnownMode), latestRuns(id, shown + 1, isOfKnownMode)]),
      [id, shown],
    ),
  );
  const [allBests = [], history] = found ?? [];
  const contested = allBests.filter(isContest);
  const bests = withNewestOfPaths(contested).toSorted(inHomeOrder);
  const { runs = [], damaged = 0 } = history ?? {};
  const charted = runs.find((run) => bests.some(({ board }) => board === run.board)) ?? bests[0];

  return (
    <Page title={t({ message: `Scores`, comment: "A page. Room is tight." })} tool={<PlayerChip />}>
      {history && (
        <>
          <Bests bests={bests} />
          {charted && runs.length > 1 && <OverTime key={id} bests={bests} latest={charted} />}
          <Section title={t({ message: `History`, comment: "The games played so far" })}>
            {damaged > 0 && (
              <Note>
                {plural(damaged, {
                  one: `# saved game could not be read. The others are all here.`,
                  other: `# saved games could not be read. The others are all here.`,
                })}
              </Note>
            )}
            {runs.length === 0 && (
              <p>{t`Every game that you play is kept here, to watch again or send to a friend.`}</p>
            )}
            <History runs={runs.slice(0, shown)} bests={contested} />
            <Row>
              {runs.length > shown && (
                <Button onClick={() => setShown(shown * 2)}>{t`Show older games`}</Button>
              )}
              <FileButton icon="film" onFile={openFile}>
                {t`Open a replay`}
              </FileButton>
            </Row>
          </Section>
        </>
      )}
    </Page>
  );
}
