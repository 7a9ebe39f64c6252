// Visits every page, dialog and state of every mode, and shows each to `look`.
import { expect } from "@playwright/test";
import { GAMES } from "../../src/games/list.ts";
import { button, catchUp, keys, open, phase, reach, until, wait } from "../browser/drivers.ts";
import { fileOf, frozen } from "../browser/fixtures.ts";
import { whiteboard } from "./board-tour.ts";
import { classroom } from "./class-tour.ts";
import { answerQuiz } from "../browser/path-drivers.ts";
import { go } from "./looking.ts";
import { sideWays } from "./side-tour.ts";
import { tasks } from "./task-tour.ts";

async function pages(page, look) {
  const see = async (name, ready) => {
    await expect(ready).toBeVisible();
    await look(name);
  };
  const dialog = async (name, opener) => {
    await opener.first().click();
    await see(name, page.getByRole("dialog"));
    await keys(page, "Escape");
  };
  const visit = async (hash, ready = page.locator("h1")) => {
    await go(page, hash);
    await see(hash, ready.first());
  };

  await open(page, "#/");
  await see("#/ for a newcomer", page.getByText("Next:"));
  for (const hash of ["#/scores", "#/progress", "#/lists"]) {
    await go(page, hash);
    await see(`${hash} for a newcomer`, page.locator("main a").first());
  }
  await go(page, "#/settings");
  for (const file of ["backup-1.json", "backup-1-lists.json"]) {
    await page.getByLabel("Restore backup").setInputFiles(fileOf(await frozen(file)));
    await expect(page.getByText(/^Restored/)).toBeVisible();
  }
  await page.getByLabel("Restore backup").setInputFiles(fileOf("{"));
  await see("#/settings", page.getByText("Nothing was changed"));
  await visit("#/", page.getByText("Continue"));
  await visit("#/accessibility");
  await visit("#/nowhere");
  await visit("#/daily", page.getByRole("link", { name: /Simon/ }));
  await visit("#/players", button(page, "Edit"));
  await dialog("a new player", button(page, "Add a player"));
  await button(page, "Edit").first().click();
  await dialog("deleting a player", button(page, "Delete"));
  await keys(page, "Escape");
  await visit("#/progress", page.locator("td button"));
  await dialog("a fact", page.locator("td button"));
  await visit("#/lists", button(page, "Share"));
  await dialog("sharing a list", button(page, "Share"));
  await dialog("deleting a list", button(page, "Delete"));
  await go(page, "#/lists?edit=new");
  await page.getByLabel("Questions, one").fill("7 x 8\n1/2 + 1/4\n6 x 7 = 43\nLegs on three spiders = 24");
  await wait(page, 200);
  await see("the list editor", button(page, "Save the good ones"));
  await visit("#/worksheet?tables=7");
  await visit("#/worksheet?step=more-dots");
  await visit("#/path/numbers", page.getByText("Star Tower"));
  await visit("#/path/bits", page.getByText("Satellite Net"));
  await visit("#/path/memory", page.getByText("The Funfair"));
  await visit("#/paper");
  await visit("#/worksheet?topics=comet,satellites,vault,island&length=5");
  await visit("#/mathmagician?mode=path&step=change&help=on", page.locator("[data-explanation]"));
  for (const { rules } of GAMES) {
    await go(page, `#/${rules.game}/modes`);
    await see(`#/${rules.game}/modes`, page.locator(`main a[href="#/${rules.game}"]`));
    for (const opener of await page.locator("main [aria-haspopup]").all())
      await dialog(`${rules.game} ${await opener.getAttribute("aria-label")}`, opener);
  }
  await page
    .locator("li", { has: page.locator("a[href*=sprint]") })
    .locator("[aria-haspopup]")
    .click();
  await button(page, "Share").click();
  await see("handing out a mode", page.getByRole("textbox", { name: "Link" }));
  await keys(page, "Escape", "Escape");

  await visit("#/scores", page.locator("[data-run]"));
  await button(page, "Analysis").first().click();
  await page.locator("[data-analysis] summary").click();
  await look("an analysis");
  await keys(page, "Escape");
  const replay = await page.locator("[data-run] a").first().getAttribute("href");
  await go(page, replay);
  await see("a replay", page.getByRole("slider"));
  await go(page, replay.replace("replay", "share"));
  await expect(page.locator("textarea")).toHaveValue(/challenge=/);
  await look("making a challenge");
  await go(page, `#${(await page.locator("textarea").inputValue()).split("#")[1]}`);
  await see("a challenge", page.getByRole("region", { name: "Challenge" }));
}

async function rewards(page, look) {
  const visit = async (hash, words) => {
    await go(page, hash);
    await expect(page.getByText(words).first()).toBeVisible();
    await look(hash);
  };
  await open(page, "#/nowhere");
  await visit("#/castle", "Dress Nib");
  await go(page, "#/settings");
  await page.getByLabel("Restore backup").setInputFiles(fileOf(await frozen("backup-1-rewards.json")));
  await expect(page.getByText(/^Restored/)).toBeVisible();
  await visit("#/", "minutes today");
  await visit("#/week?last", "What was learned");
  await visit("#/certificate?world=meadow", "Well done!");
  await visit("#/castle?again", "Dress Nib");
  for (const name of ["The Lantern Porch", "Woolly hat", "Rainbow"]) {
    await button(page, name).click();
    await look(name);
    await keys(page, "Escape");
  }
}

async function simon(page, look, mode) {
  await look("off");
  await keys(page, "Enter", "Enter");
  await until(page, () => page.locator("[data-lit]").count(), 100);
  await look("showing");
  const wrong = (await page.locator("[data-lit]").getAttribute("data-pad")) === "green" || mode === "duel";
  await reach(page, "listening");
  await keys(page, wrong ? "2" : "1");
  await look("a press");
  for (let presses = 0; mode !== "classic" && (await phase(page)) !== "ended"; presses++) {
    await keys(page, String(1 + (presses % 3)));
    await wait(page, 700);
  }
  if (mode !== "classic") await look("ended");
}

async function falling(page, look, mode, game) {
  await look("before");
  await keys(page, "Enter");
  await wait(page, game === "flippy-bit" ? 9000 : 5000);
  await catchUp(page);
  await look("playing");
  await keys(page, ...(game === "flippy-bit" ? ["1", "2", "7"] : ["9", "9", "9", "7", "Enter"]));
  if (mode === "learn") await wait(page, 25_000);
  await look("a mistake");
  await keys(page, "Escape");
  await look("paused");
  await keys(page, "Escape");
  if (game === "mathmagician") {
    await wait(page, 30_000);
    await button(page, "End Game").click();
  }
  // Practice goes on only once the answer has been set.
  while (mode === "practice" && (await phase(page)) !== "ended") {
    const [wanted, row] = await page.evaluate(() => [
      parseInt(document.querySelector("[data-active]")?.dataset.target ?? "0", 16),
      [...document.querySelectorAll("[data-place]")].map((bit) => bit.ariaPressed === "true"),
    ]);
    await keys(
      page,
      ...row.flatMap((on, bit) => (on === Boolean(wanted & (128 >> bit)) ? [] : String(bit + 1))),
    );
    await wait(page, 700);
  }
  while ((await phase(page)) !== "ended") await wait(page, 60_000);
  await look("ended");
}

async function firing(page, look) {
  await go(page, "#/flippy-bit?mode=subnet&check=enter&seed=72");
  await look("flippy-bit firing before");
  await wait(page, 5000);
  await catchUp(page);
  await keys(page, "1", "2", "3", "Enter");
  await look("flippy-bit firing a mistake");
  await keys(page, "3");
  await wait(page, 30_000);
  await look("flippy-bit firing ended");
}

async function quiz(page, look, mode) {
  await wait(page, 4000);
  await look("playing");
  if (mode === "paper") {
    await button(page, "All questions").click();
    await look("handing in");
    await wait(page, 700);
    await button(page, "Finish").click();
  }
  if (mode === "guardian" || mode === "path") {
    await keys(page, "s");
    await look("a mistake");
  }
  if (mode === "live") await wait(page, 180_000);
  while ((await phase(page)) !== "ended") {
    await wait(page, 700);
    const pass = button(page, "(?:Show me|Not yet)");
    if (await pass.isVisible()) await pass.click();
    if (mode === "guardian" || mode === "path") await answerQuiz(page);
  }
  await look("ended");
}

function tourOf(game, { preset }) {
  if (game === "simon") return simon;
  return preset.quiz ? quiz : falling;
}

function modesOf({ rules: { game }, modes }) {
  return async (page, look) => {
    await open(page, "#/nowhere");
    for (const mode of Object.keys(modes)) {
      await go(page, `#/${game}?mode=${mode}&seed=3`);
      await tourOf(game, modes[mode])(page, (state) => look(`${game} ${mode} ${state}`), mode, game);
    }
    if (game === "flippy-bit") await firing(page, look);
    await go(page, `#/${game}?slow=10`);
    await look(`${game} slowed`);
  };
}

export const TOURS = {
  pages,
  rewards,
  whiteboard,
  tasks,
  classroom,
  "side ways": sideWays,
  ...Object.fromEntries(GAMES.map((game) => [game.title, modesOf(game)])),
};
