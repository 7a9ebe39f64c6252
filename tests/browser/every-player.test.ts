import { answerOldest, button, keys, open, phase, visit, wait } from "./drivers.ts";
import { expect, microphone, test, violations } from "./fixtures.ts";

for (const colorScheme of ["light", "dark"])
  test(`pages pass axe, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const hash of ["#/", "#/nowhere", "#/simon"]) {
      await visit(page, hash);
      expect(await violations(page), hash).toEqual([]);
    }
  });

for (const game of ["flippy-bit", "mathmagician"])
  test(`${game} passes axe before, during and after a run`, async ({ page }) => {
    // axe needs timers, so this clock runs; a slow check may pause the game, which is one of the states to see.
    await page.clock.install();
    await visit(page, `#/${game}`);
    expect(await violations(page)).toEqual([]);
    for (const [wanted, millis] of [
      ["playing", 4000],
      ["paused", 0],
      ["ended", 250_000],
    ]) {
      await keys(page, (await phase(page)) === "paused" || wanted === "paused" ? "Escape" : "Enter");
      await wait(page, millis);
      expect(await violations(page), wanted).toEqual([]);
    }
    expect(await phase(page)).toBe("ended");
  });

test("the keyboard alone gets from home into a game, works its controls and gets back", async ({ page }) => {
  await open(page, "#/");
  const tabTo = async (control) => {
    await control.waitFor();
    for (
      let tabs = 0;
      tabs < 20 && !(await control.evaluate((one) => one === document.activeElement));
      tabs++
    )
      await keys(page, "Tab");
    await expect(control).toBeFocused();
    await expect(control).toHaveCSS("outline-style", "solid");
  };
  await tabTo(page.getByRole("link", { name: "Simon" }));
  await keys(page, "Enter");
  for (const control of [page.getByRole("switch"), button(page, "Start"), button(page, "Strict")]) {
    await tabTo(control);
    await keys(page, "Space");
  }
  expect(await phase(page)).toBe("showing");
  await expect(button(page, "Strict")).toHaveAttribute("aria-pressed", "true");
  await tabTo(page.getByRole("link", { name: "Home" }));
  await keys(page, "Enter");
  await expect(page).toHaveTitle("Nibble Arcade");
});

test("nothing sounds before the first gesture", async ({ page }) => {
  const { tones } = await microphone(page);
  await open(page, "#/flippy-bit");
  await wait(page, 4000);
  expect(await tones()).toEqual([]);
  await keys(page, "Digit1");
  expect((await tones()).length).toBeGreaterThan(0);
});

test("reduced motion removes the bursts", async ({ page }) => {
  await open(page, "#/mathmagician");
  await keys(page, "Enter");
  await answerOldest(page);
  const stars = page.locator("[data-done] svg");
  await expect(stars).toBeVisible();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(stars).toBeHidden();
});
