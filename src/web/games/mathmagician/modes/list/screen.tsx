import { plural, t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import { fromListed } from "../../../../../arithmetic/listed.ts";
import type { QuestionList } from "../../../../../core/question-list.ts";
import { readSetupWithList } from "../../../../../files/lists/list-address.ts";
import { isSameList } from "../../../../../files/lists/saved-list.ts";
import { mathMagician } from "../../../../../games/mathmagician/game.ts";
import { dealt } from "../../../../../games/mathmagician/rules/deals.ts";
import { resolve } from "../../../../../games/mathmagician/rules/settings.ts";
import type { Settings } from "../../../../../games/mathmagician/rules/types.ts";
import type { GameScreen } from "../../../../play/loop/game-screen.ts";
import { showStorageFault } from "../../../../storage/database.ts";
import { newId } from "../../../../storage/id.ts";
import { allLists, saveList } from "../../../../storage/lists.ts";
import { useStored } from "../../../../storage/useStored.ts";
import { Button, LinkButton } from "../../../../ui/Button.tsx";
import { Answered } from "../../../../ui/Maths.tsx";
import type { MathMagicianUi } from "../../actions.ts";
import { entryForAny, withAnyAnswer } from "../../any-answer.tsx";
import { Missed, StartCard } from "../../Cards.tsx";
import { CountedField, leftToSolve } from "../../CountedField.tsx";
import type { ModeParts } from "../../parts.ts";
import { mathMagicianScreen } from "../../screen.tsx";
import { listTitle } from "./title.ts";
import { ANY_SPEECH } from "../../any-speech.ts";
import { showGiven } from "../../../../ui/language/typed.ts";
import { LeftStat } from "../../../../play/LeftStat.tsx";
import { mostInARow } from "../../most-in-a-row.ts";

function lengthOf(settings: Settings): number {
  return dealt(resolve(settings), 0, 0)?.length ?? 0;
}

function pitchOf(settings: Settings): string {
  const count = lengthOf(settings);
  return plural(count, {
    one: "# question, falling at your pace. Any that you miss come back.",
    other: "# questions, falling at your pace. Any that you miss come back.",
  });
}

/** A list that came in a link is not saved unless the player asks. */
function Keep({ list }: { readonly list: QuestionList }): ReactNode {
  const [id] = useState(newId);
  const saved = useStored(allLists);
  const isHere = saved?.some((other) => isSameList(other.list, list)) ?? true;
  return isHere ? (
    <LinkButton icon="list" href="#/lists">
      {t({ message: `Lists`, comment: "Lists of questions" })}
    </LinkButton>
  ) : (
    <Button icon="plus" onClick={() => void saveList({ id, list }).catch(showStorageFault)}>
      {t`Keep this list`}
    </Button>
  );
}

const PARTS: ModeParts = {
  Stats: ({ session: { run, setup } }) => (
    <LeftStat count={run ? leftToSolve(run.state) : lengthOf(setup.settings)} />
  ),
  Start: ({
    session: {
      setup: { settings },
    },
    dispatch,
  }) => (
    <StartCard
      title={listTitle(settings)}
      dispatch={dispatch}
      after={settings.list && <Keep list={settings.list} />}
    >
      <p>{pitchOf(settings)}</p>
    </StartCard>
  ),
  Questions: CountedField,
  ending: (_, state) => ({
    title:
      state.finished.length > 0
        ? t({ message: `List done!`, comment: "Every question in the list has been answered" })
        : t`Game over`,
    extra: mostInARow(state),
    lesson: <Missed questions={state.missed} Answered={Answered} showGiven={showGiven} />,
  }),
  speech: ANY_SPEECH,
  entry: entryForAny(({ list }) => list?.questions.map((question) => fromListed(question).answer) ?? []),
};

export const gameScreen: GameScreen<MathMagicianUi> = {
  ...withAnyAnswer(mathMagicianScreen(mathMagician, PARTS)),
  setupFrom: (query, base) => readSetupWithList(mathMagician, query, base),
};
