import { plural, t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import { STYLES, type NewRound, type Style } from "../../../../api/live/requests.ts";
import { nth } from "../../../../core/nth.ts";
import { stepsOf, type Path } from "../../../../core/path.ts";
import { writeListCode } from "../../../../files/lists/list-code.ts";
import { liveFlippyBit } from "../../../../games/flippy-bit/live-game.ts";
import { liveMathMagician } from "../../../../games/mathmagician/live-game.ts";
import { allLists } from "../../../storage/lists.ts";
import { useStored } from "../../../storage/useStored.ts";
import { Chips } from "../../../ui/Chips.tsx";
import { Form } from "../../../ui/Form.tsx";
import { Select } from "../../../ui/Select.tsx";
import { TABLES } from "../../../ui/times-tables.ts";
import styles from "./RoundForm.module.css";
import { translate } from "../../../ui/language/words.ts";
import type { RoundView } from "../../../../api/live/replies.ts";
import { variantOfList } from "../../../../api/assigned-game.ts";
import { subjectOf, type Subject } from "./subject.ts";

const MINUTES = [1, 3, 5, 10];

function subjects(): Readonly<Record<Subject["kind"], string>> {
  return {
    own: t`Each at their own level`,
    step: t({ message: `A step`, comment: "One step of a path" }),
    tables: t`Times tables`,
    list: t({ message: `A list`, comment: "A teacher’s list of questions" }),
    bits: liveFlippyBit.game.title,
  };
}

function lengths(): Readonly<Record<string, string>> {
  return Object.fromEntries(
    MINUTES.map((minutes) => [minutes * 60, plural(minutes, { one: `# minute`, other: `# minutes` })]),
  );
}

function styleNames(): Readonly<Record<Style, string>> {
  return {
    together: t({ message: `Together`, comment: "A style of live game: the whole class is one team" }),
    teams: t({ message: `Teams`, comment: "A style of live game" }),
    race: t({ message: `Race`, comment: "A style of live game" }),
  };
}

function styleWords(): Readonly<Record<Style, string>> {
  return {
    together: t`The whole class drives off a guardian.`,
    teams: t`A tug of war between two sides, which are balanced for you.`,
    race: t`Only the leading few are shown. Nobody is seen to be last.`,
  };
}

const { path: numbers } = liveMathMagician;
const { path: bits } = liveFlippyBit;
/** The id of the room's own list, where this device has none of its title. */
const KEPT = "kept";
const HEX = "hex-to-bits";

function stepChoices(path: Path): readonly { readonly id: string; readonly name: string }[] {
  return stepsOf(path).map(({ id, title }, at) => ({ id, name: `${at + 1}. ${translate(title)}` }));
}

function onPath({ game, mode }: Path, step: string): Pick<NewRound, "game" | "options"> {
  return { game, options: step ? `mode=${mode}&step=${step}` : `mode=${mode}` };
}

interface Props {
  readonly action: string;
  /** The game that is being changed, which the form starts on. */
  readonly from?: NewRound & Pick<RoundView, "title">;
  readonly onSubmit: (round: NewRound) => Promise<string | undefined>;
  readonly onCancel: () => void;
}

export function RoundForm({ action, from, onSubmit, onCancel }: Props): ReactNode {
  const stored = useStored(allLists);
  const lists = stored ?? [];
  const first: Subject = from ? subjectOf(from) : { kind: "own" };
  const sameList = lists.find(({ list }) => variantOfList(list) === from?.title);
  const kept = stored && first.kind === "list" && !sameList ? from : undefined;
  const listChoices = [
    ...(kept ? [{ id: KEPT, name: kept.title }] : []),
    ...lists.map(({ id, list }) => ({ id, name: list.title })),
  ];
  const [[subject], setSubject] = useState<readonly string[]>([first.kind]);
  const firstStep = subject === first.kind ? first.step : undefined;
  const [tables, setTables] = useState<readonly string[]>(first.tables ?? ["2", "5", "10"]);
  const firstLength = Object.keys(lengths()).find((one) => Number(one) === from?.seconds) ?? "180";
  const [[seconds = ""], setSeconds] = useState<readonly string[]>([firstLength]);
  const [style, setStyle] = useState<Style>(from?.style ?? nth(STYLES, 0));

  async function submit(field: (name: string) => string): Promise<string | undefined> {
    const round = { style, seconds: Number(seconds) };
    if (subject === "bits") return onSubmit({ ...round, ...onPath(bits, field("step")) });
    if (subject === "own" || subject === "step")
      return onSubmit({ ...round, ...onPath(numbers, field("step")) });
    if (kept && field("list") === KEPT) return onSubmit({ ...round, game: kept.game, options: kept.options });
    const list = lists.find(({ id }) => id === field("list"))?.list;
    if (subject === "list" && !list) return t`Write or import a list first.`;
    if (!list && tables.length === 0) return t`Choose at least one table.`;
    const asked = list ? `list=${await writeListCode(list)}` : `tables=${tables.join()}`;
    return onSubmit({ ...round, game: numbers.game, options: `mode=list&${asked}` });
  }

  return (
    <Form action={action} icon="play" onSubmit={submit} onCancel={onCancel}>
      <Chips
        label={t({ message: `What`, comment: "A heading: what pupils will play" })}
        values={Object.keys(subjects())}
        titles={subjects()}
        chosen={[subject ?? ""]}
        several={false}
        onChange={setSubject}
      />
      {subject === "own" && (
        <p className={styles.soft}>
          {t`Pupils get sums from their place on the Numbers path. For anyone else, the game finds a level.`}
        </p>
      )}
      {subject === "step" && (
        <Select label={t`Step`} name="step" defaultValue={firstStep} choices={stepChoices(numbers)} />
      )}
      {subject === "tables" && (
        <Chips
          label={t({ message: `Tables`, comment: "Times tables" })}
          values={TABLES}
          chosen={tables}
          several
          onChange={setTables}
        />
      )}
      {subject === "list" && listChoices.length > 0 && (
        <Select label={t`List`} name="list" defaultValue={sameList?.id} choices={listChoices} />
      )}
      {subject === "list" && lists.length === 0 && (
        <p>
          <a href="#/lists" target="_blank">
            {t`Write or import a list`}
          </a>
        </p>
      )}
      {subject === "bits" && (
        <Select
          label={t`Step`}
          name="step"
          defaultValue={firstStep ?? HEX}
          choices={[{ id: "", name: subjects().own }, ...stepChoices(bits)]}
        />
      )}
      <Chips
        label={t`How long`}
        values={Object.keys(lengths())}
        titles={lengths()}
        chosen={[seconds]}
        several={false}
        onChange={setSeconds}
      />
      <Chips
        label={t({ message: `Style`, comment: "Before the choice of Together, Teams or Race" })}
        values={STYLES}
        titles={styleNames()}
        chosen={[style]}
        several={false}
        onChange={([chosen]) => setStyle(STYLES.find((one) => one === chosen) ?? style)}
      />
      <p className={styles.soft}>{styleWords()[style]}</p>
    </Form>
  );
}
