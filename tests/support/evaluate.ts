// Works out questions from their text alone, by JavaScript's own precedence, without any code of the arcade.

export function compiled(side: string): (unknown: number) => number {
  const code = side
    .replaceAll("−", "-")
    .replace(/\d+\/\d+/g, "($&)")
    .replace(/([\d.]+)%/g, "($1/100)")
    .replace(/([\d.]+|\([^()]*\))([²³])/g, (_, base, power) => `(${base}**${power === "²" ? 2 : 3})`)
    .replace(/√(\d+)/g, "($1**0.5)")
    .replace(/(\d)x/g, "$1*x")
    .replace(/×|of/g, "*")
    .replaceAll("÷", "/")
    .replaceAll("?", "x");
  if (!/^[\d ()+\-*/.x]+$/.test(code)) throw new Error(`Cannot read "${side}"`);
  return Function("x", `return ${code}`) as (unknown: number) => number;
}

const isClose = (a: number, b: number): boolean => Math.abs(a - b) < 1e-9;

/** An equation is solved by trying every whole number, and must have just one answer. */
export function evaluate(question: string): number {
  const [left, right] = question.split("=").map(compiled);
  if (!right) return left!(0);
  const answers = Array.from({ length: 200 }, (_, guess) => guess).filter((x) => isClose(left!(x), right(x)));
  if (answers.length !== 1) throw new Error(`"${question}" has ${answers.length} answers`);
  return answers[0]!;
}

/** As a person would type it: a fraction for fractions, and otherwise a whole number or a decimal. */
export function answerTo(question: string): string {
  const value = evaluate(question);
  let bottom = 1;
  while (question.includes("/") && !isClose(value * bottom, Math.round(value * bottom))) bottom++;
  return bottom > 1 ? `${Math.round(value * bottom)}/${bottom}` : String(Number(value.toFixed(9)));
}

/** The row that a Flippy Bit target asks for. */
export function byteFor(target: string, base: 10 | 16): number {
  if (/^[01]{4} [01]{4}$/.test(target)) return parseInt(target.replace(" ", ""), 2);
  const [host, prefix] = target.split("/");
  if (prefix) {
    const block = 2 ** (32 - Number(prefix));
    return Math.floor(Number(host || 255) / block) * block;
  }
  const code = target
    .replace(/\b[\dA-F]+\b/g, (digits) => String(parseInt(digits, base)))
    .replace(/AND|XOR|OR|NOT|−/, (word) => ({ AND: "&", XOR: "^", OR: "|", NOT: "~" })[word] ?? "-");
  if (!/^[\d &^|~<>+-]+$/.test(code)) throw new Error(`Cannot read "${target}"`);
  return ((Function(`return ${code}`)() as number) + 512) % 256;
}
