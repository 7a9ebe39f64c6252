import { useCallback, type ReactNode } from "react";
import { placementAddress, type Path } from "../../../core/path.ts";
import { journeyOn, type Journey } from "../../../learning/journey.ts";
import { HearAgain } from "../../play/frame/HearAgain.tsx";
import { timeOf } from "../../storage/calendar.ts";
import { learnerOf } from "../../storage/learners.ts";
import { player$ } from "../../storage/profiles.ts";
import { useStored } from "../../storage/useStored.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Row } from "../../ui/Layout.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { Page } from "../../widgets/Page.tsx";
import { PlayerChip } from "../../widgets/PlayerChip.tsx";
import { addressOf, nextInWords } from "../../widgets/progress/journeys.ts";
import styles from "./PathMap.module.css";
import { WorldMap } from "./WorldMap.tsx";

interface Props {
  readonly path: Path;
}

/** The one button that always knows what is next. */
function Onward({ path, journey: { isFresh, next } }: Props & { readonly journey: Journey }): ReactNode {
  const words = isFresh ? "Nib finds the step to start on." : nextInWords(next);
  return (
    <aside className={styles.onward} aria-label="Next step">
      <p id="next-step">{words}</p>
      <HearAgain line={`${words}. Press the yellow button.`} />
      <LinkButton
        look="primary"
        icon="play"
        href={isFresh ? placementAddress(path) : addressOf(path, next)}
        aria-describedby="next-step"
      >
        {isFresh ? "Start" : "Continue"}
      </LinkButton>
    </aside>
  );
}

export function PathMap({ path }: Props): ReactNode {
  const { id } = useLatest(player$);
  const journey = useStored(
    useCallback(async () => journeyOn(path, await learnerOf(id), timeOf(new Date())), [path, id]),
  );
  return (
    <Page title={path.title}>
      {journey ? (
        <div className={styles.map}>
          <Row>
            <PlayerChip />
          </Row>
          <Onward path={path} journey={journey} />
          {path.worlds.map((world) => (
            <WorldMap key={world.id} path={path} world={world} journey={journey} />
          ))}
          {!journey.isFresh && (
            <Row>
              <LinkButton icon="map" href={placementAddress(path)}>
                Find my place
              </LinkButton>
            </Row>
          )}
        </div>
      ) : (
        <progress aria-label="Reading your runs" />
      )}
    </Page>
  );
}
