import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { gameNamed } from "../../../games/list.ts";
import { cardsOf } from "../../games/cards.ts";
import { cabinetNamed, CABINETS } from "../../games/list.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { variables } from "../../ui/variables.ts";
import { Page } from "../../widgets/Page.tsx";
import { PlayerChip } from "../../widgets/PlayerChip.tsx";
import { SpeedSelect } from "../../widgets/SpeedSelect.tsx";
import { groupsOf } from "./groups.ts";
import styles from "./Modes.module.css";
import { ModeTile } from "./ModeTile.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import { Row } from "../../ui/Layout.tsx";

export function Modes(props: { readonly name: string }): ReactNode {
  const game = gameNamed(props.name);
  const cabinet = cabinetNamed(props.name);
  return (
    <Page title={t({ message: `Modes`, comment: "Ways to play a game" })} tool={<PlayerChip />}>
      <Tabs
        label={t`Games`}
        tabs={CABINETS.map(({ name, title, colour }) => ({
          title,
          colour,
          href: `#/${name}/modes`,
          isCurrent: name === cabinet.name,
        }))}
      />
      <div className={styles.speed}>
        <SpeedSelect game={cabinet.name} label={t`My speed`} />
      </div>
      {groupsOf(cardsOf(game)).map(({ heading, cards }) => (
        <section
          key={heading}
          className={styles.group}
          style={variables({ tint: `var(--${cabinet.colour})` })}
        >
          <h2>{heading}</h2>
          <ul>
            {cards.map((card) => (
              <ModeTile
                key={`${game.name} ${card.mode}`}
                game={game}
                card={card}
                backdrop={cabinet.backdrop}
              />
            ))}
          </ul>
        </section>
      ))}
      <Row>
        <LinkButton icon="film" href="#/board">{t`Whiteboard, for a whole class`}</LinkButton>
      </Row>
    </Page>
  );
}
