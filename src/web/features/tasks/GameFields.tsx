import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { nth } from "../../../core/nth.ts";
import type { SavedList } from "../../../files/lists/saved-list.ts";
import { gameNamed, modeOf } from "../../../games/list.ts";
import { cardsOf } from "../../games/cards.ts";
import { CABINETS } from "../../games/list.ts";

import { Chips } from "../../ui/Chips.tsx";
import { OptionField } from "../../widgets/OptionField.tsx";
import styles from "../../widgets/class/Teacher.module.css";
import { firstChoice, type Choice } from "./choice.ts";

export function GameFields({
  choice,
  lists,
  onChange,
}: {
  readonly choice: Choice;
  readonly lists: readonly SavedList[];
  readonly onChange: (choice: Choice) => void;
}): ReactNode {
  const cards = cardsOf(gameNamed(choice.game)).filter(
    ({ mode, isRetired }) => !isRetired || mode === choice.mode,
  );
  const card = cards.find(({ mode }) => mode === choice.mode);
  return (
    <>
      <Chips
        label={t({ message: `Game`, comment: "Which of the three games to set" })}
        values={CABINETS.map(({ name }) => name)}
        titles={Object.fromEntries(CABINETS.map(({ name, title }) => [name, title]))}
        chosen={[choice.game]}
        several={false}
        onChange={([name = ""]) => onChange(firstChoice(name, nth(cardsOf(gameNamed(name)), 0).mode))}
      />
      <Chips
        label={t({ message: `Mode`, comment: "A way to play a game, such as Sprint" })}
        values={cards.map(({ mode }) => mode)}
        titles={Object.fromEntries(cards.map(({ mode, title }) => [mode, title]))}
        chosen={[choice.mode]}
        several={false}
        onChange={([mode = ""]) => onChange(firstChoice(choice.game, mode))}
      />
      <p className={styles.soft}>
        <b>{card?.audience}.</b> {card?.pitch}
      </p>
      {modeOf(choice).takesLists && (
        <>
          <Chips
            label={t`Questions`}
            values={["", ...lists.map(({ id }) => id)]}
            titles={{
              "": t`Times tables`,
              ...Object.fromEntries(lists.map(({ id, list }) => [id, list.title])),
            }}
            chosen={[choice.list?.id ?? ""]}
            several={false}
            onChange={([id]) => onChange({ ...choice, list: lists.find((one) => one.id === id) })}
          />
          <p className={styles.soft}>
            <Trans>
              Lists that you{" "}
              <a href="#/lists" target="_blank">
                write or import
              </a>{" "}
              appear here.
            </Trans>
          </p>
        </>
      )}
      {!choice.list &&
        card?.fields?.map((field) => (
          <OptionField
            key={field.name}
            mode={modeOf(choice)}
            field={field}
            value={choice.options[field.name]}
            onChange={(value) => onChange({ ...choice, options: { ...choice.options, [field.name]: value } })}
          />
        ))}
    </>
  );
}
