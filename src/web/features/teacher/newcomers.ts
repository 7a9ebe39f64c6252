type People = readonly { readonly name: string }[];

interface SplitRoster {
  readonly newcomers: readonly string[];
  readonly alreadyHere: readonly string[];
}

const { compare } = new Intl.Collator("en", { sensitivity: "accent" });

/** Each pupil of the class accounts for one name on the roster, so a second namesake is new. */
export function splitRoster(roster: People, inClass: People): SplitRoster {
  const unmatched = inClass.map(({ name }) => name);
  const newcomers: string[] = [];
  const alreadyHere: string[] = [];
  for (const { name } of roster) {
    const at = unmatched.findIndex((other) => compare(other, name) === 0);
    if (at < 0) newcomers.push(name);
    else alreadyHere.push(...unmatched.splice(at, 1));
  }
  return { newcomers, alreadyHere };
}
