// What is odd about hand-ins that are each true in themselves.
import type { Departure } from "../api/assigned-game.ts";
import { CUSTOM } from "../core/board.ts";
import { message, type Message } from "../core/message.ts";
import { quote } from "../core/outcome.ts";
import type { MarkedHandIn } from "./marking.ts";
import { nameKey } from "./names.ts";

export interface Doubt {
  readonly about: MarkedHandIn;
  readonly message: Message;
}

type Group<Item> = [first: Item, ...others: Item[]];

export function groupedBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, Group<Item>> {
  const groups = new Map<string, Group<Item>>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

function termsOf({ label: { reach, due } }: MarkedHandIn): string {
  return [reach, due].join();
}

function setupOf(one: MarkedHandIn): string {
  return [one.board, one.slowness, termsOf(one)].join(" ");
}

/** One with the settings that most pupils used. Of two that are as common, the quicker. */
export function usualAmong(handIns: readonly MarkedHandIn[]): MarkedHandIn | undefined {
  const pupilsIn = (group: readonly MarkedHandIn[]): number =>
    new Set(group.map(({ name }) => nameKey(name))).size;
  const groups = [...groupedBy(handIns, setupOf).values()];
  return groups.sort((a, b) => pupilsIn(b) - pupilsIn(a) || a[0].slowness - b[0].slowness)[0]?.[0];
}

const DEPARTURES: Readonly<Record<Departure, (values: { name: string }) => Message>> = {
  "another game or mode": (values) =>
    message("{name} played with another game or mode than you set, so this does not count.", values),
  "another seed": (values) =>
    message("{name} played with another seed than you set, so this does not count.", values),
  "other settings": (values) =>
    message("{name} played with other settings than you set, so this does not count.", values),
  "other questions": (values) =>
    message("{name} played with other questions than you set, so this does not count.", values),
  "more time": (values) =>
    message(
      "{name} played with more time than you set, so this does not count. If you allowed it, give the link with extra time as the work’s link.",
      values,
    ),
};

export function departureInWords({ name, departure }: MarkedHandIn): Message | undefined {
  return departure && DEPARTURES[departure]({ name: quote(name) });
}

function oddityOf(one: MarkedHandIn, usual: MarkedHandIn): Message | undefined {
  const name = quote(one.name);
  if (one.options === CUSTOM)
    return message("{name} played with settings that the arcade does not offer.", { name });
  if (one.board !== usual.board) return message("{name} played with other settings than the rest.", { name });
  if (termsOf(one) !== termsOf(usual))
    return message("{name} had a link with another score to reach or due date than the rest.", { name });
  return one.slowness > usual.slowness ? message("{name} had more time than the rest.", { name }) : undefined;
}

/** Where the task is not known, all that can be done is to compare its hand-ins with each other. */
export function oddOnes(handIns: readonly MarkedHandIn[]): Doubt[] {
  const usual = usualAmong(handIns);
  return handIns.flatMap((about) => {
    const oddity = usual && oddityOf(about, usual);
    return oddity ? [{ about, message: oddity }] : [];
  });
}

/** Both count, since nothing shows whose it is. Runs with no answer in them may be alike by chance. */
export function copies(
  handIns: readonly MarkedHandIn[],
  pupilOf: (name: string) => string = nameKey,
): Doubt[] {
  const played = handIns.filter(({ score }) => score > 0);
  return [...groupedBy(played, ({ run }) => run).values()].flatMap(([first, ...others]) =>
    others
      .filter(({ name }) => pupilOf(name) !== pupilOf(first.name))
      .map((about) => ({
        about,
        message: message("{name} and {other} handed in the very same game.", {
          name: quote(about.name),
          other: quote(first.name),
        }),
      })),
  );
}
