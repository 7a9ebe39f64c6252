import type { QuestionList } from "../../../core/question-list.ts";
import type { SavedList } from "../../../files/lists/saved-list.ts";

interface EarlierList {
  readonly saved: SavedList;
  /** With a title and nothing else in common, it may as well be next week's homework. */
  readonly isLikely: boolean;
}

/** The saved list that an imported one is a new form of: by its title, or by most of its questions. */
export function earlierForm(
  { title, questions }: QuestionList,
  lists: readonly SavedList[],
): EarlierList | undefined {
  const texts = new Set(questions.map(({ text }) => text));
  const ranked = lists.map((saved) => {
    const shared = saved.list.questions.filter(({ text }) => texts.has(text)).length;
    const share = shared / Math.max(questions.length, saved.list.questions.length);
    const isNamesake = saved.list.title === title;
    return { saved, rank: share + Number(isNamesake), isLikely: isNamesake ? shared > 0 : share === 1 };
  });
  return ranked.filter(({ rank }) => rank > 0.5).sort((a, b) => b.rank - a.rank)[0];
}
