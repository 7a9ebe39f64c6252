import { listed } from "../../../../../core/option.ts";
import { mathMagician } from "../../../../../games/mathmagician/game.ts";
import { unsolved } from "../../../../../games/mathmagician/rules/field.ts";
import type { Sprint } from "../../../../../games/mathmagician/rules/types.ts";
import { minutes } from "../../../../ui/minutes.ts";
import { StartCard } from "../../Cards.tsx";
import { mathMagicianScreen } from "../../screen.tsx";
import { Cheer, SingleQuestion, WrongAnswers } from "../../SingleQuestion.tsx";
import { firstLevelLength, timedEndTitle, TimeStat } from "../../Stats.tsx";

function described({ operations, add, multiply }: Sprint): string {
  const shown = (ranges: Sprint["add"], sign: string): string =>
    ranges.map((range) => `(${range.join("–")})`).join(sign);
  const uses = (...these: readonly string[]): boolean => operations.some((one) => these.includes(one));
  const ranges = [
    uses("add", "subtract") && shown(add, " + "),
    uses("multiply", "divide") && shown(multiply, " × "),
  ];
  return `You will ${listed(operations, "and")}, from ${ranges.filter(Boolean).join(" and ")}.`;
}

export const gameScreen = mathMagicianScreen(mathMagician, {
  Stats: TimeStat,
  Start: ({
    session: {
      setup: { settings },
    },
    dispatch,
  }) => (
    <StartCard
      title={`How many in ${minutes(Math.ceil(firstLevelLength(settings) / 1000))}?`}
      dispatch={dispatch}
    >
      <p>One question at a time. A right answer counts as soon as you type it.</p>
      <p>
        <b>{settings.sprint && described(settings.sprint)}</b>
      </p>
    </StartCard>
  ),
  Questions: ({ state }) => (
    <>
      {state.solved > 0 && <Cheer key={state.solved} />}
      <SingleQuestion box={unsolved(state)[0]} />
    </>
  ),
  ending: (session, state) => ({
    title: timedEndTitle(session),
    extra: [
      "Seconds each",
      state.solved ? ((session.run?.duration ?? 0) / 1000 / state.solved).toFixed(1) : "–",
    ],
    lesson: <WrongAnswers state={state} />,
  }),
});
