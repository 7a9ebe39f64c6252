import { expect, test } from "@playwright/test";
import { BUDGET, bytesBefore } from "../../bench/bytes.ts";
import { GAMES } from "../../src/games/list.ts";
import { visit } from "./drivers.ts";

for (const { name, title } of GAMES)
  test(`a first visit to ${title} fetches no more than its budget`, async ({ page }) => {
    const { script, inAll } = await bytesBefore(page, name);
    await expect(page.locator(`[data-game=${name}]`)).toBeVisible();
    expect(script).toBeGreaterThan(0);
    expect(script).toBeLessThanOrEqual(BUDGET.script);
    expect(inAll).toBeLessThanOrEqual(BUDGET.inAll);
  });

test("an arcade without a class server loads none of the live games' pages or requests", async ({ page }) => {
  const scripts = [];
  page.on("response", (reply) => reply.request().resourceType() === "script" && scripts.push(reply.text()));
  for (const hash of ["#/", "#/mathmagician", "#/progress", "#/board?tables=7"]) await visit(page, hash);
  await page.waitForLoadState("networkidle");
  expect(scripts.length).toBeGreaterThan(10);
  expect((await Promise.all(scripts)).filter((text) => /EventSource|api\/v1|live-tab/.test(text))).toEqual(
    [],
  );
});
