import { expect, test, violations } from "../browser/fixtures.ts";
import { losses } from "./losses.ts";
import { TOURS } from "./tour.ts";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** With `axe`, it must find nothing. Everywhere, no text or control may be lost. */
const CONDITIONS = {
  "light desktop": { use: { ...DESKTOP, colorScheme: "light" }, axe: true },
  "dark phone": { use: { ...PHONE, colorScheme: "dark" }, axe: true },
  "light smallest phone": { use: { ...PHONE, viewport: { width: 320, height: 568 } } },
  "dark sideways phone": { use: { ...PHONE, viewport: { width: 568, height: 320 }, colorScheme: "dark" } },
  "forced colours": { use: { ...DESKTOP, colorScheme: "dark", forcedColors: "active" } },
  "doubled text desktop": { use: DESKTOP, fontSize: 32 },
  "doubled text phone": { use: PHONE, fontSize: 32 },
  "fourfold zoom": { use: { viewport: { width: 320, height: 256 } } },
};

for (const [condition, { use, axe, fontSize }] of Object.entries(CONDITIONS))
  test.describe(condition, () => {
    test.use(use);

    for (const [name, tour] of Object.entries(TOURS))
      test(name, async ({ page }) => {
        // Before the tour stops the clock, since axe needs a timer that runs.
        await page.addInitScript(() => (window.realTimeout = setTimeout));
        const devtools = await page.context().newCDPSession(page);
        if (fontSize) await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
        const faults = [];
        await tour(page, async (screen) => {
          await page.evaluate(async () => {
            for (const one of document.getAnimations()) if (one instanceof CSSAnimation) one.finish();
            await document.fonts.ready;
          });
          const found = await page.evaluate(losses);
          if (process.env.SCREENSHOTS) {
            const file = `${screen.replace(/\W+/g, " ").trim() || "home"}.png`;
            await page.screenshot({
              path: `${process.env.SCREENSHOTS}/${condition}/${file}`,
              fullPage: !fontSize,
            });
          }
          if (axe) {
            await page.evaluate(() => ([window.setTimeout, window.realTimeout] = [realTimeout, setTimeout]));
            found.push(...(await violations(page)));
            await page.evaluate(() => ([window.setTimeout, window.realTimeout] = [realTimeout, setTimeout]));
          }
          faults.push(...found.map((fault) => `${screen}: ${fault}`));
        });
        expect(faults).toEqual([]);
      });
  });
