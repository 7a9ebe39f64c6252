import type { Judgement } from "../../../arithmetic/answers/judge.ts";
import type { Question } from "../../../arithmetic/questions.ts";
import type { QuestionFeed, LiveSettings } from "../../../core/live.ts";
import type { Millis } from "../../../core/rules.ts";
import type { Fight, FightStyle } from "../../../core/fight.ts";

export interface QuizSettings {
  /**
   * A `placement` goes by each answer, and a `paper` is marked when it is handed in. Neither tells a mark. In the other
   * ways a miss is put right at once.
   */
  readonly way: "helped" | "alone" | "placement" | "paper" | "guardian" | "live";
  /** The ids of the steps to ask from. In a paper, these groups take turns. */
  readonly topics: readonly (readonly string[])[];
  /** A placement may need fewer, and a live game deals so many at a time. */
  readonly count: number;
  /** A paper's time, for each question that it has. Without it there is no clock. */
  readonly timeEach?: Millis;
  /** A guardian's, which then decides how many questions there are. */
  readonly style?: FightStyle;
}

export interface Item {
  readonly step: string;
  readonly question: Question;
  /** It was missed earlier in the run. */
  readonly isRepeat?: true;
  /** As it was entered, with a row as its digits. Empty for a pass. */
  readonly given?: string;
  /** Undefined until it is marked. */
  readonly isRight?: boolean;
}

export interface Quiz {
  readonly items: readonly Item[];
  /** The index of the one that is being asked. A paper's last page has none. */
  readonly place: number;
  /** When that came up, or its answer was shown. */
  readonly since: Millis;
  /** Why the latest answer was not taken. */
  readonly refusal?:
    | { readonly judgement: Exclude<Judgement, "right">; readonly typed: string; readonly at: Millis }
    | undefined;
  readonly endsAt: Millis | undefined;
  readonly fight?: Fight<Question>;
  readonly live?: LiveSettings & { readonly feed: QuestionFeed<Item> };
}
