import { bitsPath } from "../../src/games/flippy-bit/bits-path.ts";
import { memoryPath } from "../../src/games/simon/memory-path.ts";
import { stepAddress, stepsOf } from "../../src/core/path.ts";
import { button, keys, open, PHONE, wait } from "../browser/drivers.ts";
import { expect, test } from "../browser/fixtures.ts";
import { go, looker } from "./looking.ts";

test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

test("each step of the Bits path fits the smallest phone and passes axe, as it asks and as it explains", async ({
  page,
}) => {
  const { look, faults } = await looker(page, { axe: true });
  await open(page, "#/nowhere");
  for (const step of stepsOf(bitsPath)) {
    await go(page, `${stepAddress(bitsPath, step)}&seed=1`);
    await wait(page, 4000);
    await look(step.id);
    await button(page, "Show me").tap();
    await look(`${step.id} explained`);
  }
  expect(faults).toEqual([]);
});

test("so does each step of the Memory path, with its tip", async ({ page }) => {
  const { look, faults } = await looker(page, { axe: true });
  await open(page, "#/nowhere");
  for (const step of stepsOf(memoryPath)) {
    await go(page, stepAddress(memoryPath, step));
    await keys(page, "Enter");
    await look(step.id);
  }
  expect(faults).toEqual([]);
});
