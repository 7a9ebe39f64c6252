import { t } from "@lingui/core/macro";
import { useEffect, useRef, useState, type ReactNode } from "react";
import type { CommonMiss, RoomView } from "../../../../api/live/replies.ts";
import { LONGEST_TITLE } from "../../../../api/requests.ts";
import { fromListed } from "../../../../arithmetic/listed.ts";
import { explainAny } from "../../../../arithmetic/syllabus/explain.ts";
import { writeListCode } from "../../../../files/lists/list-code.ts";
import { mathMagician } from "../../../../games/mathmagician/game.ts";
import { Asked, Marked } from "../../../play/explaining/Asked.tsx";
import paper from "../../../play/explaining/Working.module.css";
import { Working } from "../../../play/explaining/Working.tsx";
import { useChange } from "../../../storage/class/remote.tsx";
import { Fit } from "../../../ui/Fit.tsx";
import { Form } from "../../../ui/Form.tsx";
import { classApi } from "../../../storage/class/teacher-api.ts";
import styles from "./Projector.module.css";
import { roundTitleFrom } from "../../../../api/live/round-title.ts";
import { showMaths } from "../../../ui/language/maths.ts";
import { unmarked } from "../../../ui/language/unmarked.ts";
import { isolated } from "../../../ui/language/intl.ts";
import { translate } from "../../../ui/language/words.ts";

interface Props {
  readonly view: RoomView;
  readonly misses: readonly CommonMiss[];
}

function SetThem({ view, misses }: Props): ReactNode {
  const change = useChange();
  const [isSet, setSet] = useState(false);
  async function assign(classId: string): Promise<string | undefined> {
    const round = translate(roundTitleFrom(view.title));
    const title = unmarked(t`Missed in the live game: ${round}`).slice(0, LONGEST_TITLE);
    const list = await writeListCode({
      title: t`Missed in the live game`,
      questions: misses.map(({ question }) => question),
    });
    const json = { title, game: mathMagician.name, options: `mode=list&list=${list}` };
    return change(classApi.assignments.$post({ param: { class: classId }, json }), () => setSet(true));
  }
  const { class: classId } = view;
  if (isSet)
    return (
      <p role="status">
        {t({ message: `They are set for the class.`, comment: "“They” are questions, now given as work." })}
      </p>
    );
  return (
    classId && (
      <Form action={t`Set these as work`} icon="plus" look="plain" onSubmit={() => assign(classId)} />
    )
  );
}

function missedBy(players: number): string {
  return t({ message: `Missed by ${players}`, comment: "How many players got this question wrong" });
}

/** Each is shown without its answer until it is chosen, so that the class can try it again first. */
export function Misses({ view, misses }: Props): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const questions = misses.map(({ question, players }) => ({ question: fromListed(question), players }));
  const { question } = questions.find((one) => one.question.text === chosen) ?? {};
  const explanation = question && explainAny(question);
  const working = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (chosen) working.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  return (
    <div className={styles.misses}>
      <div>
        <ul aria-label={t({ message: `Missed most`, comment: "The questions that most players got wrong" })}>
          {questions.map((one) => (
            <li key={one.question.text}>
              <button aria-pressed={one.question === question} onClick={() => setChosen(one.question.text)}>
                <span>
                  <Asked question={one.question} />{" "}
                  {one.question.answer.kind === "choice" && (
                    <small>
                      {one.question.answer.choices
                        .map((choice) => isolated(showMaths(choice, one.question)))
                        .join(" · ")}
                    </small>
                  )}
                </span>{" "}
                <small>{missedBy(one.players)}</small>
              </button>
            </li>
          ))}
        </ul>
        <SetThem view={view} misses={misses} />
      </div>
      <div ref={working} className={[paper.paper, styles.working].join(" ")} aria-live="polite">
        <Fit tallest={0.08} of={chosen}>
          {question ? (
            <p className={paper.asked} data-long="">
              <Marked question={question} />
            </p>
          ) : (
            <p>{t`Choose a question to see how it is done.`}</p>
          )}
          {explanation && <Working of={question} explanation={explanation} />}
        </Fit>
      </div>
    </div>
  );
}
