const PARTS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

const SIGNS: Readonly<Record<string, string>> = {
  "+": " plus ",
  "−": " minus ",
  "×": " times ",
  "÷": " divided by ",
  "=": " equals ",
  "?": " what ",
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

export function exponentIn(raised: string): string {
  return raised.normalize("NFKC");
}

function power(raised: string): string {
  return { "²": " squared", "³": " cubed" }[raised] ?? ` to the power of ${exponentIn(raised)}`;
}

export function isInWords(text: string): boolean {
  return /\p{L}{2}/u.test(text.replaceAll(" of ", " "));
}

/** A question or an answer as a teacher would read it out. Screen readers skip brackets and many signs. */
export function spoken(text: string): string {
  if (isInWords(text)) return text;
  return text
    .replace(/\((−[\d.]+)\)(?![⁰¹²³⁴-⁹⁻])/g, "$1")
    .replace(/^\(([^()]*)\)/, "$1, all")
    .replace(/⁻?[⁰¹²³⁴-⁹]+/g, power)
    .replace(/(\d+ )?(\d+)\/(\d+)/g, fraction)
    .replace(/−(?! )/g, "negative ")
    .replace(/([\da-z)])\(/g, "$1 × (")
    .replace(/[+−×÷=?%√()]/g, (sign) => SIGNS[sign] ?? sign)
    .replace(/ +(?=[ ,])/g, "")
    .trim();
}
