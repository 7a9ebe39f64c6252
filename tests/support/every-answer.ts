/** A typed list with each kind of answer. Each line is followed by what is shown as its answer. */
export const EVERY_ANSWER = [
  ["7 × 8", "56"],
  ["£3.50 + £1.20", "£4.70"],
  ["A fifth as a percentage = 20%", "20%"],
  ["5 cm + 3 cm", "8 cm"],
  ["Simplify 6/8", "3/4"],
  ["Write 7/4 as a mixed number", "1 3/4"],
  ["Round 3.096 to 2 decimal places = 3.10", "3.10"],
  ["17 ÷ 5 = 3 r 2", "3 r 2"],
  ["Half past two in the afternoon = 2:30 pm", "2:30 pm"],
  ["Capital of Turkey = Ankara | Angora", "Ankara"],
  ["Which is prime? [4 | 6 | 7 | 9] = 7", "7"],
  ["Is 9 prime? = No", "No"],
  ["5 in binary = 0101", "0101"],
  ["255 in hex = FF", "FF"],
  ["The mask of a /24 = 255.255.255.0", "255.255.255.0"],
];

export const EVERY_LINE = EVERY_ANSWER.map(([line]) => line).join("\n");
