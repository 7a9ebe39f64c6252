import { t } from "@lingui/core/macro";
import { useCallback, type ReactNode } from "react";
import { mapAddress, placementAddress, startAddress, type Path } from "../../../core/path.ts";
import { journeyOn, type Journey } from "../../../learning/journey.ts";
import { HearAgain } from "../../play/frame/HearAgain.tsx";
import { timeOf } from "../../storage/calendar.ts";
import { learnerOf } from "../../storage/learners.ts";
import { player$ } from "../../storage/profiles.ts";
import { useStored } from "../../storage/useStored.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { inDigitsOf } from "../../ui/language/maths.ts";
import { translate } from "../../ui/language/words.ts";
import { Row } from "../../ui/Layout.tsx";
import { useLatest } from "../../ui/useLatest.ts";
import { Page } from "../../widgets/Page.tsx";
import { PlayerChip } from "../../widgets/PlayerChip.tsx";
import { onwardFrom } from "../../widgets/progress/journeys.ts";
import styles from "./PathMap.module.css";
import { WorldMap } from "./WorldMap.tsx";
import { PATHS } from "../../../games/paths.ts";
import { cabinetNamed } from "../../games/list.ts";
import { Tabs } from "../../ui/Tabs.tsx";
import { ReadingGames } from "../../play/reading/ReadingGames.tsx";
import { stepJustTaught } from "../../widgets/progress/step-just-taught.ts";

interface Props {
  readonly path: Path;
}

/** The one button that always knows what is next. */
function Onward({ path, journey }: Props & { readonly journey: Journey }): ReactNode {
  const { isFresh } = journey;
  const { id, plain } = useLatest(player$);
  const taught = useStored(useCallback(() => stepJustTaught(id), [id]));
  const onward = onwardFrom(path, journey, plain, taught);
  const words = isFresh && path.placementMode ? t`Nib finds the step to start on.` : onward.words;
  return (
    <aside className={styles.onward} aria-label={t`Next step`}>
      <p id="next-step">{inDigitsOf(journey.next.step, words)}</p>
      <HearAgain
        line={t({
          message: `${words}. Press the yellow button.`,
          comment: "Spoken after the name of the next step",
        })}
      />
      <LinkButton
        look="primary"
        icon="play"
        href={isFresh ? startAddress(path) : onward.href}
        aria-describedby="next-step"
      >
        {isFresh ? t`Start` : t`Continue`}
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
    <Page title={translate(path.title)} tool={<PlayerChip />}>
      {journey ? (
        <div className={styles.map}>
          <Tabs
            label={t({ message: `Paths`, comment: "Courses of lessons, shown as maps" })}
            tabs={PATHS.map((one) => ({
              title: translate(one.title),
              href: mapAddress(one),
              colour: cabinetNamed(one.game).colour,
              isCurrent: one === path,
            }))}
          />
          <Onward path={path} journey={journey} />
          {path.worlds.map((world) => (
            <WorldMap key={world.id} path={path} world={world} journey={journey} />
          ))}
          <Row>
            {!journey.isFresh && path.placementMode && (
              <LinkButton icon="map" href={placementAddress(path)}>
                {t({ message: `Find my place`, comment: "Starts a placement test" })}
              </LinkButton>
            )}
            {path.hasLessons && (
              <LinkButton
                icon="pencil"
                href={`#/paper?topics=${path.worlds.find(({ steps }) => steps.includes(journey.next.step))?.id ?? ""}`}
              >
                {t({ message: `Test paper`, comment: "A practice exam" })}
              </LinkButton>
            )}
          </Row>
        </div>
      ) : (
        <ReadingGames />
      )}
    </Page>
  );
}
