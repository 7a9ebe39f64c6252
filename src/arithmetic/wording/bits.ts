import { allOf, message, type Message } from "../../core/message.ts";
import { BINARY } from "../computing/writing.ts";
import { readerOf, withValues } from "./forms.ts";

const WHOLE = String.raw`\d+`;
const SIGNED = String.raw`−?\d+`;
const GROUPED = String.raw`\d+(?:,\d{3})*`;
const NUMBER = String.raw`(?:${BINARY}|[\dA-F]+₁₆|\d+)`;
const WORTHS = String.raw`\d+(?:, \d+)* and \d+`;
const CHARACTER = String.raw`‘\w’`;
const COLOUR = String.raw`#[\dA-F]{6}`;
const UNIT = "[kMGT]B|[KMGT]iB";
const OCTAL = "[0-7]{3}";
const ADDRESS = String.raw`(?:[\dx]+\.){3}\d+`;
const PREFIX = String.raw`/\d+`;
// Each of these is one value, so that a sentence that runs right to left cannot turn it round.
const SUM = String.raw`${NUMBER} \+ ${NUMBER}`;
const SIZE = String.raw`\d+ × \d+`;

const read = readerOf([
  // For translators: Asks for it to be written in binary, with 4 or 8 bits.
  message("{number} in {width} bits", { number: NUMBER, width: "[48]" }),
  // For translators: Asks for it to be written in base ten.
  message("{number} in decimal", { number: NUMBER }),
  // For translators: Asks for it to be written in hexadecimal.
  message("{number} in hex", { number: NUMBER }),
  // For translators: Asks for a sum’s rightmost eight bits.
  message("{sum}, kept to 8 bits", { sum: SUM }),
  // For translators: {sum} adds two unsigned binary numbers. The answer is yes or no.
  message("Does unsigned {sum} overflow 8 bits?", { sum: SUM }),
  // For translators: Asks for the result of a bit shift.
  message("{number} shifted left by {places}", { number: NUMBER, places: WHOLE }),
  // For translators: Asks for the result of a bit shift.
  message("{number} shifted right by {places}", { number: NUMBER, places: WHOLE }),
  // For translators: Asks for the result of a bit shift, in base ten.
  message("{number} shifted left by {places}, in decimal", { number: NUMBER, places: WHOLE }),
  // For translators: Asks for the result of a bit shift, in base ten.
  message("{number} shifted right by {places}, in decimal", { number: NUMBER, places: WHOLE }),
  // For translators: Asks for the result of an arithmetic shift.
  message("{number} shifted right by {places}, keeping its sign", { number: NUMBER, places: WHOLE }),
  // For translators: The bits are already in two’s complement, and their value is asked for. Do not ask for their complement.
  message("Two’s complement {bits} in decimal", { bits: BINARY }),
  // For translators: Asks for the same number with the other sign.
  message("Negate {bits} in two’s complement", { bits: BINARY }),
  // For translators: Asks for it to be written in that form. Do not ask for its complement.
  message("{number} in two’s complement", { number: SIGNED }),
  // For translators: Asks for a subtraction to be worked out in that form.
  message("{difference} in two’s complement", { difference: `${BINARY} − ${BINARY}` }),
  // For translators: Keep AND. {worths} are place values, such as “8 and 2”.
  message("The AND mask that clears only the bits worth {worths}", { worths: WORTHS }),
  // For translators: Keep OR. {worths} are place values, such as “8 and 2”.
  message("The OR mask that sets only the bits worth {worths}", { worths: WORTHS }),
  // For translators: Keep XOR. {worths} are place values, such as “8 and 2”.
  message("The XOR mask that flips only the bits worth {worths}", { worths: WORTHS }),
  // For translators: Asks for one character’s code, given that of another.
  message("{wanted} in ASCII, if {known} is {code}", { wanted: CHARACTER, known: CHARACTER, code: WHOLE }),
  // For translators: Asks which letter has this ASCII code, given that of another letter.
  message("{bits} as a letter, if {known} is {code}", { bits: BINARY, known: CHARACTER, code: WHOLE }),
  // For translators: Asks for three levels of light as one byte. Keep RRRGGGBB.
  message("Red {red}, green {green}, blue {blue}, as RRRGGGBB", { red: WHOLE, green: WHOLE, blue: WHOLE }),
  // For translators: Asks for the red byte of a colour such as #FF8C1A.
  message("The red of {colour}", { colour: COLOUR }),
  // For translators: Asks for the green byte of a colour such as #FF8C1A.
  message("The green of {colour}", { colour: COLOUR }),
  // For translators: Asks for the blue byte of a colour such as #FF8C1A.
  message("The blue of {colour}", { colour: COLOUR }),
  message("How many colours can {bits} bits give?", { bits: WHOLE }),
  message("The fewest bits for {count} colours", { count: WHOLE }),
  // For translators: Asks for a conversion.
  message("{count} bits in bytes", { count: WHOLE }),
  // For translators: Asks for a conversion. A nibble is four bits.
  message("{count} bits in nibbles", { count: WHOLE }),
  // For translators: Asks for a conversion.
  message("{count} bytes in bits", { count: WHOLE }),
  // For translators: Asks for a conversion. A nibble is four bits.
  message("{count} bytes in nibbles", { count: WHOLE }),
  // For translators: Asks for a conversion to kB or KiB. {amount} is in the thousands, and takes no plural rule.
  message("{amount} bytes in {to}", { amount: GROUPED, to: UNIT }),
  // For translators: Asks for a conversion from kB or KiB. {amount} takes no plural rule.
  message("{amount} {from} in bytes", { amount: GROUPED, from: UNIT }),
  // For translators: Asks for a conversion between units such as kB and MB. {amount} takes no plural rule.
  message("{amount} {from} in {to}", { amount: GROUPED, from: UNIT, to: UNIT }),
  // For translators: Asks for the size of a text.
  message("{count} characters of {bits} bits each, in bits", { count: WHOLE, bits: WHOLE }),
  // For translators: Asks for the size of a text.
  message("{count} characters of {bits} bits each, in bytes", { count: WHOLE, bits: WHOLE }),
  // For translators: Asks for the size of a picture. {size} is as in “40 × 30”.
  message("{size} pixels of {bits} bits each, in bits", { size: SIZE, bits: WHOLE }),
  // For translators: Asks for the size of a picture. {size} is as in “40 × 30”.
  message("{size} pixels of {bits} bits each, in bytes", { size: SIZE, bits: WHOLE }),
  // For translators: Asks for the size of a picture. {size} is as in “40 × 30”.
  message("{size} pixels of {bits} bits each, in kB", { size: SIZE, bits: WHOLE }),
  // For translators: Asks for the size of a recording. {rate} takes no plural rule.
  message("{seconds} seconds of mono sound at {rate} Hz and {bits} bits, in bytes", {
    seconds: WHOLE,
    rate: GROUPED,
    bits: WHOLE,
  }),
  // For translators: Asks for the size of a recording. {rate} takes no plural rule.
  message("{seconds} seconds of mono sound at {rate} Hz and {bits} bits, in kB", {
    seconds: WHOLE,
    rate: GROUPED,
    bits: WHOLE,
  }),
  // For translators: Asks for the file permissions that “chmod 754” gives, as r, w and x.
  message("{command} in letters", { command: `chmod ${OCTAL}` }),
  // For translators: Asks for file permissions such as rw-r----- as three digits.
  message("{permissions} in octal", { permissions: "[rwx-]{9}" }),
  // For translators: Asks which file permissions are left, as r, w and x. Keep “umask”.
  message("Permissions {mode} under umask {umask}, in letters", { mode: OCTAL, umask: OCTAL }),
  // For translators: Of an IPv4 subnet mask. {prefix} is as in “/26”.
  message("The last octet of the {prefix} mask", { prefix: PREFIX }),
  // For translators: An IPv4 subnet mask. {prefix} is as in “/26”.
  message("The mask of {prefix}", { prefix: PREFIX }),
  // For translators: {mask} is an IPv4 subnet mask.
  message("The prefix length of {mask}", { mask: ADDRESS }),
  // For translators: Of the address of the network that this host is on.
  message("The last octet of the network of {address}", { address: ADDRESS + PREFIX }),
  message("The network address of {address}", { address: ADDRESS + PREFIX }),
  message("The broadcast address of {address}", { address: ADDRESS + PREFIX }),
  // For translators: Asks how many there are in a subnet such as “/26”.
  message("Usable hosts in a {prefix}", { prefix: PREFIX }),
  // For translators: Asks how many there are in a “/31” subnet between two routers.
  message("Usable hosts in a point-to-point {prefix}", { prefix: PREFIX }),
  message("The prefix length of the smallest subnet for {count} hosts", { count: WHOLE }),
  // For translators: Of two IPv4 addresses. {prefix} is as in “/26”.
  message("Are {first} and {second} on the same {prefix} network?", {
    first: ADDRESS,
    second: ADDRESS,
    prefix: PREFIX,
  }),
]);

/** The message that a question about bits is, if it has words. NOT, AND, OR and XOR are signs in every language. */
export function bitWording(text: string): Message | undefined {
  const wording = read(text);
  return (
    wording &&
    withValues(wording, (value, name) => (name === "worths" ? allOf(value.split(/, | and /)) : value))
  );
}
