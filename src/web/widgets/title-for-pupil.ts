import { usualTitleFrom } from "../../api/usual-title.ts";
import type { ModeName } from "../../games/list.ts";
import { translate } from "../ui/language/words.ts";

/** Work that was given no title has one in the reader's language. */
export function titleForPupil(work: ModeName & { readonly title: string }): string {
  return translate(usualTitleFrom(work.title, work));
}
