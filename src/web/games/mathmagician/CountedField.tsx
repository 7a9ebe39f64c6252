import type { ReactNode } from "react";
import { currentLevel, unsolved } from "../../../games/mathmagician/rules/field.ts";
import type { State } from "../../../games/mathmagician/rules/types.ts";
import { Answered, Maths } from "../../ui/Maths.tsx";
import { variables } from "../../ui/variables.ts";
import styles from "./CountedField.module.css";
import { Field } from "./Field.tsx";
import type { Lettering } from "./lettering.tsx";
import type { QuestionsProps } from "./parts.ts";
import { showMaths } from "../../ui/language/maths.ts";

const TYPESET: Lettering = {
  Asked: ({ question }) => <Maths text={question.text} of={question} />,
  Answered,
  lengthOf: (question) => showMaths(question.text, question).length,
};

function boxesLeft(state: State): number {
  return (state.queue?.length ?? 0) + unsolved(state).length;
}

/** Undefined once the run has ended, which clears the boxes whether they were solved or not. */
export function leftToSolve(state: State): number | undefined {
  return state.phase === "ended" ? undefined : boxesLeft(state);
}

/** The field of a counted level, under a bar that shows how far it has got. */
export function CountedField({ session, state, wand }: QuestionsProps): ReactNode {
  const share = 1 - boxesLeft(state) / (state.spawnedInLevel + (state.queue?.length ?? 0));
  return (
    <div className={styles.falling}>
      <div className={styles.progress} style={variables({ share })} />
      <Field
        boxes={state.boxes}
        lanes={currentLevel(state).lanes.length}
        clock={session.clock}
        wand={wand}
        lettering={TYPESET}
      />
    </div>
  );
}
