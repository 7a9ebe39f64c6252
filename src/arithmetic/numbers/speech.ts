import { isInWords, lowered, POWER } from "./notation.ts";

const PARTS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

const SIGNS: Readonly<Record<string, string>> = {
  "+": " plus ",
  "−": " minus ",
  "×": " times ",
  "÷": " divided by ",
  "/": " over ",
  "=": " equals ",
  "?": " what ",
  "<": " is less than ",
  ">": " is greater than ",
  "≈": " rounds to ",
  "→": ", ",
  "☐": " compared with ",
  "%": " percent",
  "√": " the square root of ",
  "(": " open bracket, ",
  ")": ", close bracket ",
};

function fraction(_: string, mixed: string | undefined, top: string, bottom: string): string {
  const part = PARTS[Number(bottom) - 2];
  const words = part
    ? `${top} ${top === "1" ? part : `${part.replace("half", "halve")}s`}`
    : `${top} over ${bottom}`;
  return mixed ? `${mixed}and ${words}` : words;
}

function power(raised: string): string {
  return { "²": " squared", "³": " cubed" }[raised] ?? ` to the power of ${lowered(raised)}`;
}

/** A question or an answer as a teacher would read it out. Screen readers skip brackets and many signs. */
export function spoken(written: string): string {
  // A listener counts the dots as a watcher does.
  const text = written.replace(/●+/g, (dots) => Array.from(dots, () => "dot").join(", "));
  if (isInWords(text))
    return text
      .replace(/ ([+−×÷=>]) /g, (_, sign: string) => SIGNS[sign] ?? sign)
      .replace(/_{2,}/g, "blank")
      .replace(/ \? /, " how many ");
  return text
    .replace(new RegExp(String.raw`\((−[\d.]+)\)(?!${POWER})`, "g"), "$1")
    .replace(/^\(([^()]*)\)/, "$1, all")
    .replace(new RegExp(POWER, "g"), power)
    .replace(/(\d+ )?(\d+)\/(\d+)/g, fraction)
    .replace(" r ", " remainder ")
    .replace(/−(?! )/g, "negative ")
    .replace(/([\da-z)])\(/g, "$1 × (")
    .replace(/[+−×÷/=?%√()<>≈→☐]/g, (sign) => SIGNS[sign] ?? sign)
    .replace(/ +(?=[ ,])/g, "")
    .trim();
}
