// German writes every noun with a capital, so `12 Äpfel` looks like `5 November` or `1 Samuel`. The question decides.
import { givenNumber, type GivenNumber } from "./numbers.ts";
import type { DecimalMark } from "./tokens.ts";

const ASKS_FOR_AMOUNT =
  /\bwie ?(?:viel|lang|weit|alt|groß|schwer|hoch|breit|tief|teuer|oft)|\bkoste[nt]|\bhow (?:many|much|long|far|old)\b/i;
const MEASURE =
  /^(?:Euro|Cent|Franken|Prozent|Grad|Sekunden?|Minuten?|Stunden?|Tage?|Wochen?|Monate?|Jahre?|Stück|\p{L}*(?:[mM]eter|[gG]ramm|[lL]iter))$/u;
/** These are part of the number, so 4 would be no answer to what has the answer `4 Millionen`. */
const NUMBER_WORD =
  /\b(?:Einer|Zehn|Hundert|Tausend|Tsd|Mio|Mrd|(?:M|B|Tr)illi[ao]|Dutzend|Paar|Halbe|Hälfte)|(?:drit|vier|fünf|sechs|sieb|ach|neun|zehn|elf|zwölf|igs|ts|ds)tel$/i;

/** A number with a unit that has a capital, where the question shows that the number alone answers it. */
export function numberWithCapitalUnit(
  text: string,
  given: string,
  mark: DecimalMark,
): GivenNumber | undefined {
  const [, unit = ""] = /^[^\p{L}]+((?:\p{Ll}+ )?\p{Lu}\p{Ll}+)\.?$/u.exec(given) ?? [];
  const isAmount = MEASURE.test(unit) || (ASKS_FOR_AMOUNT.test(text) && !NUMBER_WORD.test(unit));
  const number = unit && isAmount ? givenNumber(given.toLowerCase(), mark) : undefined;
  return number && { ...number, unit };
}
