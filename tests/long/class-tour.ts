import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { gameNamed } from "../../src/games/list.ts";
import { button, keys } from "../browser/drivers.ts";
import { botReplay } from "../support/bots.ts";
import { caller, PASSWORD, startServer } from "../support/classroom.ts";
import { liveGame } from "./live-tour.ts";

/** Made up, as are their runs. */
const NAMES =
  `Ada Quill, Ben Marrow, Cleo Fernsby-Underhill, Dev Patel, Eli Stone, Fay Wren, Gus Oak, Hana Mori, Ivo Lark,
  Zoë Quill, Zoë Quill, Łucja Wróbelkin, 山森 ひなろ, Noor Vale`.split(/,\s+/);

/** Some have done the work, some are at it, and one is stuck. */
async function work(server, cards, cookie) {
  const teacher = caller(server, cookie);
  const [{ id, code }] = (await teacher("GET /teacher")).json.classes;
  const terms = {
    title: "Tables, week 3",
    goal: 24,
    due: Date.parse("2099-01-15T12:00Z"),
    extraTime: { [cards[1].id]: 1.5 },
  };
  const set = await teacher(`POST /classes/${id}/assignments`, {
    ...terms,
    game: "mathmagician",
    options: "mode=check",
  });
  await teacher(`PATCH /classes/${id}`, { leaderboard: true });
  for (const [index, { id: pupilId, passcode }] of cards.slice(0, 10).entries()) {
    const pupil = caller(server);
    await pupil("POST /pupil/sign-in", { classCode: code, pupilId, passcode });
    for (let tries = index === 2 ? 3 : 1; tries > 0; tries--)
      await pupil(
        `POST /runs?assignment=${set.json.id}`,
        botReplay(
          gameNamed("mathmagician"),
          10 * index + tries,
          index === 2 ? 1500 : 300 + 50 * index,
          "check",
        ),
      );
  }
  return code;
}

async function tour(page, look, server) {
  const see = async (name, ready) => {
    await expect(ready.first()).toBeVisible();
    await look(`class ${name}`);
  };
  const dialog = async (name, opener) => {
    await opener.first().click();
    await see(name, page.getByRole("dialog"));
    await keys(page, "Escape");
  };
  const text = (words) => page.getByText(words);
  const link = (name) => page.getByRole("link", { name }).first();
  const tab = (name) => page.getByRole("link", { name, exact: true }).click();

  await page.clock.install();
  await page.goto(`${server.url}#/teacher`);
  await see("teacher sign-in", page.getByLabel("Password"));
  await page.goto(`${server.url}#/teacher?invitation=${server.invitation}`);
  await see("first teacher", text("Make the first"));
  await page.getByLabel("Your name").fill("Ms Example");
  await page.getByLabel("Password").fill(PASSWORD);
  await keys(page, "Enter");
  await see("no classes", page.getByLabel("Class name"));
  await page.getByLabel("Class name").fill("4A Owls");
  await keys(page, "Enter");
  await see("empty class", page.getByLabel("Names"));
  await page.getByLabel("Names").fill(NAMES.join("\n"));
  await see("roster", text("Both are kept"));
  const [reply] = await Promise.all([page.waitForResponse("**/pupils"), button(page, "Add 14").click()]);
  const { pupils: cards } = await reply.json();
  await see("cards", text("work only on this computer"));
  await button(page, "Done").click();
  await see("empty dashboard", text("Nothing is set"));
  await button(page, "Set work").click();
  await page.getByRole("radio", { name: "Some pupils" }).check();
  await page.getByRole("checkbox", { name: "Ben" }).check();
  await text("Extra time: nobody").click();
  await see("setting work", page.getByRole("combobox"));
  await page.getByRole("button", { name: "Set it", exact: true }).click();

  const [{ name, value }] = await page.context().cookies();
  const code = await work(server, cards, `${name}=${value}`);
  await page.reload();
  await see("dashboard", text("Missed most"));
  await dialog("changing work", button(page, "Change"));
  await tab("Homework");
  await button(page, "Set homework").click();
  await see("setting homework", page.getByLabel("Minutes a day"));
  await page.getByRole("button", { name: "Set it", exact: true }).click();
  await button(page, "Add a group").click();
  await page.getByLabel("Group name").fill("Foxes");
  await page.getByRole("checkbox", { name: "Ben" }).check();
  await see("homework for a group", page.getByLabel("Minutes a day"));
  await page.getByRole("button", { name: "Set it", exact: true }).click();
  await see("homework", page.getByRole("rowheader", { name: "Foxes" }));
  await liveGame(page, look, server, caller(server, `${name}=${value}`));
  await tab("Homework");
  await dialog("holidays", button(page, "Holidays"));
  await tab("Progress");
  await see("progress", button(page, "Markbook"));
  await dialog("a fact", page.locator("td [data-mastery=tricky]"));
  await tab("Pupils");
  await see("pupils", button(page, "Erase class"));
  await dialog("erasing", button(page, "Erase class"));
  await link("3 Cleo").click();
  await see("a pupil", text("has tried"));
  await dialog("renaming", button(page, "Rename"));
  await page.goto(`${server.url}#/collect`);
  await see("results", link("4A Owls"));
  await page.goto(`${server.url}#/teacher`);
  await see("classes", link("4A Owls"));
  await dialog("inviting", button(page, "Invite a colleague"));
  await dialog("resetting a password", button(page, "Reset a password"));

  const teacher = caller(server, `${name}=${value}`);
  const { token } = (await teacher("POST /teacher/invitations", {})).json;
  await page.goto(`${server.url}#/teacher?join=${token}`);
  await see("joining", text("Make your teacher"));
  await caller(server)("POST /teacher/join", { token, name: "Mr Sample", password: PASSWORD });
  const other = (await teacher("POST /classes", { name: "4B Wrens" })).json;
  await teacher(`POST /classes/${other.id}/pupils`, { names: ["Pip Reed"], awaitsPrinting: true });
  await page.goto(`${server.url}#/teacher?class=${other.id}`);
  await see("cards not printed", text("were not printed"));
  await tab("Pupils");
  await dialog("sharing", button(page, "Share"));
  await link("Pip Reed").click();
  await dialog("moving", button(page, "Move"));
  await dialog("extra time", button(page, "Extra time"));

  await page.goto(`${server.url}#/`);
  await see("home", link("Sign in to my class"));
  await link("Sign in to my class").click();
  await see("code", page.getByLabel("Class code"));
  await page.getByLabel("Class code").fill(code);
  await keys(page, "Enter");
  await see("names", text("Tap your name"));
  await page.getByRole("button", { name: "Ben M." }).click();
  await page.getByLabel("Passcode").fill("12");
  await keys(page, "Enter");
  await see("passcode", page.getByRole("alert"));
  await page.getByLabel("Passcode").fill(cards[1].passcode);
  await keys(page, "Enter");
  await see("desk", link("Tables, week 3"));
  await link("Home").click();
  await see("home of a pupil", link("to do"));
  await link("My class").click();
  await page.route("**/v1/runs?*", (route) => route.abort());
  await link("Tables, week 3").click();
  await see("work", button(page, "Start Game"));
  await button(page, "Start Game").click();
  await button(page, "End Game").click();
  await see("work ended", text("You have done this already"));
  await link("My class").click();
  await dialog("unsent runs", button(page, "Sign out"));
}

export async function classroom(page, look) {
  const folder = mkdtempSync(join(tmpdir(), "nibble-tour-"));
  const server = await startServer(["--data", folder]);
  try {
    await tour(page, look, server);
  } finally {
    await server.kill();
    rmSync(folder, { recursive: true });
  }
}
