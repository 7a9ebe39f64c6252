// The sky of a step or a placement: one invader that holds the question, or the way to a missed one's answer.
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMemo, type ReactNode } from "react";
import { explainAny } from "../../../../arithmetic/syllabus/explain.ts";
import { problemOf } from "../../../../arithmetic/syllabus/problems.ts";
import { anySlipIn } from "../../../../arithmetic/syllabus/slips.ts";
import { switchesFor } from "../../../../games/flippy-bit/rules/quiz-entry.ts";
import type { Item } from "../../../../games/flippy-bit/rules/quiz-types.ts";
import { itemInFocus } from "../../../../games/flippy-bit/rules/quiz.ts";
import { Asked, Marked } from "../../../play/explaining/Asked.tsx";
import paper from "../../../play/explaining/Working.module.css";
import { Working } from "../../../play/explaining/Working.tsx";
import { Burst } from "../../../play/frame/Burst.tsx";
import { variables } from "../../../ui/variables.ts";
import { Invader } from "../Invader.tsx";
import styles from "./Field.module.css";
import type { QuizProps } from "./parts.ts";
import { colourOf, notationFor } from "./row-notation.ts";
import { toType } from "../../../play/answers/hints.ts";
import { showMaths } from "../../../ui/language/maths.ts";

interface SignProps {
  readonly item: Item;
  readonly row: number;
  /** In a test, a colour to match would give the answer away. */
  readonly isPlain?: boolean;
}

/** The question, and beside a colour the one that the row makes. */
export function Sign({ item: { question }, row, isPlain }: SignProps): ReactNode {
  const kind = useMemo(() => problemOf(question)?.row, [question]);
  const wanted =
    !isPlain && question.answer.kind === "binary" && colourOf(kind, parseInt(question.answer.digits, 2));
  return (
    <div
      className={styles.sign}
      data-target={question.text}
      data-active=""
      style={variables({ length: showMaths(question.text, question).length })}
    >
      <p>
        <Asked question={question} />
      </p>
      {wanted && (
        <p className={styles.swatches} aria-hidden="true">
          <span style={variables({ colour: wanted })}>
            {t({ message: `Wanted`, comment: "On the colour that has to be made. Room is tight" })}
          </span>
          <span style={variables({ colour: colourOf(kind, row) ?? "" })}>
            {t({ message: `Yours`, comment: "Beside what the player's own bits make. Room is tight" })}
          </span>
        </p>
      )}
    </div>
  );
}

export function nowToDo({ question }: Item): string {
  if (switchesFor(question) > 0)
    return t({ message: `Now set it, and fire.`, comment: "Flip the bits to make the answer, then shoot" });
  if (question.answer.kind === "choice")
    return t({ message: `Now pick it.`, comment: "Pick the right answer" });
  const answer = showMaths(toType(question), question);
  return t`Now type ${answer}.`;
}

export function Correction({ item }: { readonly item: Item }): ReactNode {
  const { question, given } = item;
  const explanation = explainAny(question);
  return (
    <div
      className={[paper.paper, styles.slate].join(" ")}
      data-target={question.text}
      data-active=""
      tabIndex={0}
      role="group"
      aria-label={t`Explanation`}
    >
      <p className={paper.asked} data-long="">
        <Marked question={question} given={given} />
      </p>
      <p className={styles.ask}>{nowToDo(item)}</p>
      {explanation && (
        <Working
          of={question}
          explanation={explanation}
          slip={given ? anySlipIn(question, given) : undefined}
        />
      )}
    </div>
  );
}

/** What a lesson's questions come with. */
function Help({
  idea,
  item: { question },
  row,
}: {
  readonly idea: string;
  readonly item: Item;
  readonly row: number;
}): ReactNode {
  const width = switchesFor(question);
  const value = <bdi>{width > 0 && notationFor(problemOf(question)?.row, width).show(row)}</bdi>;
  return (
    <p className={styles.help}>
      {idea}{" "}
      {width > 0 && (
        <b>
          <Trans>Your bits make {value}</Trans>
        </b>
      )}
    </p>
  );
}

interface FieldProps extends QuizProps {
  readonly idea?: string | undefined;
  /** Stands under the first question, since a countdown is too short to read it in. */
  readonly reminder?: string;
}

export function Field({ state, idea, reminder }: FieldProps): ReactNode {
  const { place, items } = state.quiz;
  const item = itemInFocus(state);
  const shot = state.settings.way === "placement" ? undefined : items[place - 1]?.question.answer;
  const breed = (state.seed % 15) + place;
  return (
    <>
      {shot && (
        <div key={`shot ${place}`} className={styles.shot}>
          <span className={styles.beam} />
          <Invader breed={breed - 1} />
          <Burst pieces={shot.kind === "binary" ? shot.digits : "01100101"} className={styles.bits} />
        </div>
      )}
      {item && state.isCorrecting && <Correction item={item} />}
      {item && !state.isCorrecting && (
        <div key={place} className={styles.foe}>
          <Invader breed={breed} />
          <Sign item={item} row={state.row} />
          {idea && <Help idea={idea} item={item} row={state.row} />}
          {reminder && place === 0 && <p className={styles.help}>{reminder}</p>}
        </div>
      )}
    </>
  );
}
