const SYMBOLS: Readonly<Record<string, string>> = {
  percent: "%",
  degree: "°",
  pound: "£",
  dollar: "$",
  euro: "€",
  pence: "p",
  cent: "c",
  "¢": "c",
  metre: "m",
  gram: "g",
  litre: "l",
  second: "s",
  sec: "s",
  minute: "min",
  hour: "h",
  hr: "h",
};

/** One spelling for each unit, so that `centimetres` is `cm` and `Wheel` is `wheels`. */
export function unitKey(unit: string): string {
  const word = unit
    .toLowerCase()
    .normalize("NFKC")
    .replace(/[. ]|(?<=\p{L}{2})s$/gu, "")
    .replace(/(?<=met|lit)er$/, "re");
  const [, prefix = "", rest = word] = /^(milli|centi|kilo)(metre|gram|litre)$/.exec(word) ?? [];
  return prefix.charAt(0) + (Object.hasOwn(SYMBOLS, rest) ? (SYMBOLS[rest] ?? rest) : rest);
}
