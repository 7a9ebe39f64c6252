import { answerOldest, button, keys, open, phase, wait } from "./drivers.ts";
import { expect, microphone, test } from "./fixtures.ts";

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

test("Nib and the arcade's name are painted before any script arrives", async ({ page }) => {
  await page.route("**/*.js", () => undefined);
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Nibble Arcade" })).toBeVisible();
  await expect(page.getByText("too old")).toBeHidden();
  await expect
    .poll(() => page.evaluate(() => performance.getEntriesByName("first-contentful-paint").length))
    .toBe(1);
});
