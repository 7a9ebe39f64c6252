export const ANSWER_KINDS = ["remainder", "time", "word", "choice", "binary", "hex", "address"] as const;

/** How a number must be written. `same-bottom` asks for the answer's own denominator, and `rounded` for its places. */
export const NUMBER_FORMS = ["lowest", "mixed", "fraction", "same-bottom", "decimal", "rounded"] as const;
export type NumberForm = (typeof NUMBER_FORMS)[number];

/** What a question says of its answer, where that is more than a plain number. */
interface AnswerDetails {
  /** A number has none. */
  readonly kind?: (typeof ANSWER_KINDS)[number];
  readonly unit?: string;
  readonly form?: NumberForm;
  /** The answer is one of them. */
  readonly choices?: readonly string[];
  /** Other words that are right too. */
  readonly alternatives?: readonly string[];
}

/** A question as lists keep it. A number has a decimal point if any, and no unit or marks between thousands. */
export interface ListedQuestion extends AnswerDetails {
  readonly text: string;
  readonly answer: string;
}

/** Always in one order, so that equal details give equal JSON. Undefined for a plain number. */
export function detailsOf({
  kind,
  unit,
  form,
  choices,
  alternatives,
}: AnswerDetails): AnswerDetails | undefined {
  const given = Object.entries({ kind, unit, form, choices, alternatives }).filter(([, value]) => value);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** Without whatever else the object holds. */
export function asListed(question: ListedQuestion): ListedQuestion {
  return { text: question.text, answer: question.answer, ...detailsOf(question) };
}

export interface QuestionList {
  readonly title: string;
  readonly questions: readonly ListedQuestion[];
}

/** What the settings of a mode that takes lists may have. */
interface WithList {
  readonly list?: QuestionList;
}

export function listIn(settings: unknown): QuestionList | undefined {
  return (settings as WithList).list;
}

export function withList<Settings>(settings: Settings, list: QuestionList | undefined): Settings {
  return { ...settings, list };
}
