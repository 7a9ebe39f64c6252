import { t } from "@lingui/core/macro";
import { useCallback, type ReactNode } from "react";
import { nameOrGuest } from "../../../files/profile.ts";
import { player$ } from "../../storage/profiles.ts";
import { useStored } from "../../storage/useStored.ts";
import { translate } from "../../ui/language/words.ts";
import { useLatest } from "../../ui/useLatest.ts";
import { Page } from "../../widgets/Page.tsx";
import { PlayerChip } from "../../widgets/PlayerChip.tsx";
import { knowledgeOf } from "../../widgets/progress/knowledge.ts";
import { Report } from "../../widgets/progress/Report.tsx";
import { ReadingGames } from "../../play/reading/ReadingGames.tsx";

export function Progress(): ReactNode {
  const player = useLatest(player$);
  const knowledge = useStored(useCallback(() => knowledgeOf(player.id), [player.id]));
  return (
    <Page title={t({ message: `Progress`, comment: "A page. Room is tight." })} tool={<PlayerChip />}>
      {knowledge ? (
        <Report knowledge={knowledge} name={translate(nameOrGuest(player))} pins={player.pins ?? []} />
      ) : (
        <ReadingGames />
      )}
    </Page>
  );
}
