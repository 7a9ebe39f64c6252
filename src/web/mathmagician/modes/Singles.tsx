import type { ReactNode } from "react";
import { listed } from "../../../core/option.ts";
import { slowedBy, slownessOf } from "../../../core/slow.ts";
import { unsolved } from "../../../games/mathmagician/field.ts";
import { WARM_UP } from "../../../games/mathmagician/game.ts";
import { atSpeed } from "../../../games/mathmagician/slow.ts";
import type { Settings, Sprint } from "../../../games/mathmagician/types.ts";
import { Stat } from "../../frame/Frame.tsx";
import { start } from "../../loop/actions.ts";
import { Button } from "../../ui/Button.tsx";
import { Answered } from "../../ui/Maths.tsx";
import { minutes } from "../../ui/minutes.ts";
import { Missed, StartCard } from "../Cards.tsx";
import { CLASSIC_DRESS, TimeStat, type Dress, type SessionProps } from "../dress.tsx";
import { Candle, Cheer, Slate } from "./Slate.tsx";

function sizeOf(settings: Settings): number {
  const [level] = atSpeed(settings).levels;
  return level && "count" in level ? level.count : Math.ceil((level?.length ?? 0) / 1000);
}

function timeForEach(settings: Settings): number {
  return atSpeed(settings).levels[0]?.lanes[0] ?? 0;
}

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

export const SPRINT_DRESS: Dress = {
  Stats: TimeStat,
  Start: ({
    session: {
      setup: { settings },
    },
    dispatch,
  }) => (
    <StartCard title={`How many in ${minutes(sizeOf(settings))}?`} dispatch={dispatch}>
      <p>One question at a time. A right answer counts as soon as you type it.</p>
      <p>
        <b>{settings.sprint && described(settings.sprint)}</b>
      </p>
    </StartCard>
  ),
  Air: ({ state }) => (
    <>
      {state.solved > 0 && <Cheer key={state.solved} />}
      <Slate box={unsolved(state)[0]} />
    </>
  ),
  ending: (session, state) => ({
    title: CLASSIC_DRESS.ending(session, state).title,
    extra: [
      "Seconds each",
      state.solved ? ((session.run?.duration ?? 0) / 1000 / state.solved).toFixed(1) : "–",
    ],
    lesson: (
      <Missed
        questions={state.missed}
        words={["Not one wrong answer.", "Worth another look"]}
        Answered={Answered}
      />
    ),
  }),
};

function CheckStats({ session: { run, setup } }: SessionProps): ReactNode {
  const [box] = run ? unsolved(run.state) : [];
  const isOfThisRun = run && (run.settings === setup.settings || run.state.phase === "playing");
  const { settings } = isOfThisRun ? run : setup;
  const left = run && box ? box.landsAt - run.duration : timeForEach(settings);
  return (
    <>
      <Stat label="Question" value={`${isOfThisRun ? run.state.spawned : 0}/${sizeOf(settings)}`} />
      <Stat label="Time" value={Math.ceil(left / 1000)} testId="time" />
    </>
  );
}

export const CHECK_DRESS: Dress = {
  Stats: CheckStats,
  Start: ({ session: { run, setup }, dispatch }) => (
    <StartCard
      title={run ? "Warmed up?" : "Tables check"}
      dispatch={dispatch}
      after={
        <Button
          onClick={() =>
            dispatch((session, moment) =>
              start(session, moment, slowedBy(WARM_UP, slownessOf(setup.settings))),
            )
          }
        >
          Warm up
        </Button>
      }
    >
      <p>
        {sizeOf(setup.settings)} questions, with {timeForEach(setup.settings) / 1000} seconds for each. What
        you have typed by then counts. Your marks come at the end.
      </p>
    </StartCard>
  ),
  Air({ session, state }) {
    const [box] = unsolved(state);
    return (
      <Slate box={box} waiting={state.queue?.length ? "Get ready…" : "All done!"}>
        {box && <Candle key={`candle ${box.id}`} box={box} clock={session.clock} />}
      </Slate>
    );
  },
  ending: (_, state) => ({
    title: state.finished.length > 0 ? "Check done!" : "Stopped early",
    extra: ["Out of", state.solved + state.wrong],
    lesson: (
      <Missed questions={state.missed} words={["Not one wrong answer.", "To practise"]} Answered={Answered} />
    ),
  }),
};
