import { BUDGET, bytesBefore } from "../../bench/bytes.ts";
import { ITEMS } from "../../src/learning/shop.ts";
import { anyAnswerTo } from "../support/bit-questions.ts";
import { firstTeacher } from "../support/classroom.ts";
import { cardLink, heading, link, test } from "./class-fixtures.ts";
import { button, falling, keys, open, phase, putRecords, until, visit, wait } from "./drivers.ts";
import { downloaded, expect, fileOf, frozen, go, screenReader } from "./fixtures.ts";

const owned = (page) => page.$$eval("[data-reward]", (all) => all.map(({ dataset }) => dataset.reward));
const purse = (page) => page.getByRole("status").getByRole("img");

async function restore(page, text) {
  await go(page, "#/settings", "Settings");
  await page.getByLabel("Restore backup").setInputFiles(fileOf(text));
  await expect(page.getByText(/^Restored|already/)).toBeVisible();
}

async function asRobin(page) {
  await open(page, "#/scores");
  await restore(page, await frozen("backup-1-rewards.json"));
  await go(page, "#/castle", "Nib’s castle");
  await expect(purse(page)).toBeVisible();
}

async function buy(page, name) {
  await button(page, name).click();
  await button(page, "Buy").click();
  await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
}

async function fight(page, { misses }) {
  await button(page, "Start Game").click();
  for (let turn = 0; (await phase(page)) !== "ended"; turn++) {
    await wait(page, 4000);
    const [question] = await falling(page);
    if (!question) continue;
    if (turn < misses) await keys(page, "s");
    await page.keyboard.type(anyAnswerTo(question));
    await keys(page, "Enter");
  }
}

test("a guardian that wins says what to practise, and one that is beaten moves into the castle @slow", async ({
  page,
}) => {
  await open(page, "#/mathmagician?mode=guardian&world=pond&seed=1");
  await fight(page, { misses: 5 });
  await expect(heading(page, "Bogwart the Bullfrog wins this time")).toBeVisible();
  await expect(page.getByText(/^You lose nothing. Practise “/)).toBeVisible();
  await expect(link(page, "Continue")).toHaveAttribute("href", /mode=path&step=.*help=on/);

  await page.reload();
  await button(page, "Start Game").waitFor();
  const said = await screenReader(page);
  await fight(page, { misses: 1 });
  expect((await said()).join(" ")).toMatch(/Volleys left: 2. Hearts: 4.*You beat the guardian!/);
  await until(page, () => page.getByText("Your castle has a new room!").count());
  await go(page, "#/castle", "Nib’s castle");
  await expect
    .poll(() => owned(page))
    .toEqual(expect.arrayContaining(["pond", "first-game", "first-guardian"]));
  await button(page, "The Lily Bath").click();
  await link(page, "Certificate").click();
  await expect(heading(page, "Frog Pond: Sums within 10")).toBeVisible();
});

test("what two tabs buy is all kept, is worn in every game, and is not doubled by a restore @slow", async ({
  page,
  context,
}) => {
  await asRobin(page);
  const before = parseInt(await purse(page).getAttribute("aria-label"));
  const other = await context.newPage();
  await visit(other, "#/castle");
  await buy(page, "Woolly hat");
  await buy(other, "Rosy cheeks");
  await go(page, "#/settings", "Settings");
  await restore(page, await downloaded(page, "Download backup"));
  await restore(page, await frozen("backup-1-rewards.json"));
  await go(page, "#/castle", "Nib’s castle");
  await expect(purse(page)).toHaveAccessibleName(`${before - 60} sparks`);
  for (const game of ["simon", "flippy-bit", "mathmagician"]) {
    await visit(page, `#/${game}`);
    for (const item of ["beanie", "blush", "snail"])
      await expect(page.locator(`[data-game=${game}] [href$="${item}.svg"]`).first()).toBeAttached();
  }
});

test("a double or triple click goes no further than the dialog that it opens or closes @slow", async ({
  page,
}) => {
  await asRobin(page);
  const before = parseInt(await purse(page).getAttribute("aria-label"));
  // The next press comes wherever the first has left the pointer, so each is tried on the worst that can be there.
  async function clickAgainOn(target) {
    await target.hover();
    for (const clickCount of [2, 3]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
  }
  await button(page, "Woolly hat").click();
  await clickAgainOn(button(page, "Buy"));
  await expect(purse(page)).toHaveAccessibleName(`${before} sparks`);
  await button(page, "Buy").click();
  await clickAgainOn(button(page, "Rosy cheeks"));
  await expect(button(page, "Woolly hat")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("one switch hides it all, and loses nothing @slow", async ({ page }) => {
  await asRobin(page);
  const before = await owned(page);
  const flip = async () => {
    await go(page, "#/settings", "Settings");
    await page.getByRole("switch", { name: "Just the games" }).click();
  };
  await flip();
  await go(page, "#/", "Nibble Arcade");
  await expect(link(page, "Continue")).toBeVisible();
  await expect(page.locator("[data-worn], [data-testid=daily-goal], [href='#/castle']")).toHaveCount(0);
  await flip();
  await go(page, "#/castle", "Nib’s castle");
  await expect.poll(() => owned(page)).toEqual(before);
});

test("the largest Classic keeps to its budget in the costliest outfit @slow", async ({ page }) => {
  await visit(page, "#/scores");
  await expect(heading(page, "History")).toBeVisible();
  const worn = Object.fromEntries(
    ITEMS.toSorted((a, b) => a.price - b.price).map(({ kind, id }) => [kind, [id, 1]]),
  );
  await putRecords(page, {
    profiles: [{ id: "p1", name: "Sam", colour: "red", wardrobe: { bought: {}, worn } }],
  });
  await page.goto("about:blank");
  // Any route turns the cache off.
  await page.route("**/nothing", (route) => route.abort());
  const { script, inAll } = await bytesBefore(page, "mathmagician");
  await expect(page.locator("[href$='dragon.svg']").first()).toBeAttached();
  expect(script).toBeLessThanOrEqual(BUDGET.script);
  expect(inAll).toBeLessThanOrEqual(BUDGET.inAll);
});

test("homework sets a pupil's goal and path on their home page @slow", async ({ server, page }) => {
  const teacher = await firstTeacher(server);
  const { id, code } = (await teacher("POST /classes", { name: "4A" })).json;
  const { pupils } = (await teacher(`POST /classes/${id}/pupils`, { names: ["Ada Quill"] })).json;
  await teacher(`POST /classes/${id}/homework`, { minutes: 15, days: 4, path: "bits" });
  await page.goto(cardLink(server, code, pupils[0]));
  await expect(heading(page, "Homework")).toBeVisible();
  await link(page, "Home").first().click();
  await expect(page.getByTestId("daily-goal")).toHaveText("0 of 15 minutes today");
  await expect(link(page, "Continue")).toHaveAttribute("href", "#/path/bits");
});
