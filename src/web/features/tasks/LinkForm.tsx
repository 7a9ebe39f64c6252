import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { highestScoreIn } from "../../../api/assigned-game.ts";
import { plainText, WORK_LIMITS } from "../../../files/hand-ins/label.ts";
import { modeOf } from "../../../games/list.ts";
import { readPlayable, taskOf } from "../../../tasks/task.ts";
import { keepTask } from "../../storage/collecting.ts";
import { showStorageFault } from "../../storage/database.ts";
import { Chips } from "../../ui/Chips.tsx";
import { Form } from "../../ui/Form.tsx";
import { translate } from "../../ui/language/words.ts";
import { Select } from "../../ui/Select.tsx";
import { readGoal } from "../../widgets/class/goal.ts";
import { linksPageOf } from "../../widgets/class/links-page.ts";
import { timeChoices } from "../../widgets/class/time-choices.ts";
import { queryOf, usualTitle, type Choice } from "./choice.ts";
import { USUAL_EXTRA_TIME, type ChangeDraft, type Draft } from "./useDraft.ts";

export interface DeliveryProps {
  readonly choice: Choice;
  readonly draft: Draft;
  readonly onChange: ChangeDraft;
  /** The fields that every way of delivery has. */
  readonly children: ReactNode;
}

/** Sets work as a task: a link, which can also be packed for a learning platform. */
export function LinkForm({ choice, draft, onChange, children }: DeliveryProps): ReactNode {
  const picksForEachPlayer = modeOf(choice).practice !== undefined;

  async function make(): Promise<string | undefined> {
    const query = new URLSearchParams(await queryOf(choice));
    if (draft.isSameForAll && !picksForEachPlayer) query.set("seed", draft.seed);
    const playable = await readPlayable(choice.game, query);
    if (!playable.ok) return translate(playable.problem);
    const reach = readGoal(draft.goal, highestScoreIn(playable.value.assigned));
    if (!reach.ok) return translate(reach.problem);
    const task = taskOf(playable.value, {
      title: plainText(draft.title) || plainText(usualTitle(choice).slice(0, WORK_LIMITS.title)),
      mark: draft.mark,
      reach: reach.value,
      due: draft.due || undefined,
    });
    const extraTime = draft.linksExtraTime;
    await keepTask(task, extraTime).catch(showStorageFault);
    location.assign(linksPageOf({ ...task, extraTime }));
    return undefined;
  }

  return (
    <Form action={t`Make the link`} onSubmit={make}>
      {children}
      {!picksForEachPlayer && (
        <Chips
          label={t({
            message: `Each pupil gets`,
            comment: "Followed by a choice: different questions, or the same",
          })}
          values={["different", "same"]}
          titles={{ different: t`Different questions`, same: t`The same questions` }}
          chosen={[draft.isSameForAll ? "same" : "different"]}
          several={false}
          onChange={([which]) => onChange({ isSameForAll: which === "same" })}
        />
      )}
      <Select
        label={t({
          message: `The link with extra time gives`,
          comment: "Followed by a menu, as “1.5× the time”",
        })}
        choices={timeChoices(USUAL_EXTRA_TIME).slice(1)}
        value={draft.linksExtraTime}
        onChange={({ target }) => onChange({ linksExtraTime: Number(target.value) })}
      />
    </Form>
  );
}
