import { expect, test } from "vitest";
import { CHILDREN, GUESSER, playAs } from "../../tests/support/simulated-child.ts";
import { showAnswer, question } from "../arithmetic/questions.ts";
import { partsOf } from "../arithmetic/syllabus/parts.ts";
import { guardianId } from "../core/guardian.ts";
import { evidenceOf } from "../core/findings.ts";
import { guardianAddress } from "../core/path.ts";
import { verify } from "../core/verify.ts";
import { GAMES } from "./list.ts";
import { PATHS } from "./paths.ts";

const GUARDIANS = PATHS.flatMap((path) =>
  path.worlds.map((world) => [world.id, guardianAddress(path, world)]),
);

test.each(GUARDIANS)(
  "the guardian of %s is beaten by knowing and not by guessing, and both runs verify",
  (id, address) => {
    for (const [child, stars] of [
      [{ ...CHILDREN.weak, errors: 0 }, 1],
      [GUESSER, 0],
    ]) {
      const { game, replay } = playAs(child, address, 3);
      expect(verify(GAMES, JSON.parse(JSON.stringify(replay)))).toMatchObject({
        ok: true,
        value: { standard: true },
      });
      expect(evidenceOf(game, replay).steps).toMatchObject([{ step: guardianId({ id }), stars }]);
    }
  },
);

test.each([
  ["8 + 7", "8 + 2 = 10, 10 + 5 = 15"],
  ["13 − 5", "13 − 3 = 10, 10 − 2 = 8"],
  ["47 + 25", "47 + 20 = 67, 67 + 5 = 72"],
  ["6 × 14", "6 × 10 = 60, 6 × 4 = 24"],
  ["3 + 4", ""],
])("the box %s splits into “%s”", (text, parts) => {
  expect(
    partsOf(question(text, 0))
      .map((part) => `${part.text} = ${showAnswer(part)}`)
      .join(", "),
  ).toBe(parts);
});
