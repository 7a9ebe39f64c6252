// A whole live lesson, with a projector and three players, to whom everything happens that can.
import { expect, test } from "@playwright/test";
import { anyAnswerTo } from "../support/bit-questions.ts";
import { cardLink, heading, link } from "./class-fixtures.ts";
import { button, falling, keys } from "./drivers.ts";
import { setHidden } from "./fixtures.ts";

/** Long enough for a stream to be given up, and for a retry. */
const SOON = { timeout: 15_000 };

async function answer(page, times = 1, isRight = true) {
  for (let turn = 0; turn < times; turn++) {
    await expect(page.locator("[data-phase=playing] [data-equation]")).toBeVisible(SOON);
    const [question] = await falling(page);
    for (const text of isRight ? [anyAnswerTo(question)] : ["999", anyAnswerTo(question)]) {
      await page.getByRole("textbox", { name: "Answer" }).fill(text);
      await keys(page, "Enter");
    }
  }
}

async function joinAsGuest(page, url, code) {
  await page.goto(`${url}#/join?code=${code}`);
  await button(page, "Join").click();
}

/** `restart` kills the server and starts it again. `offlineFor` is how long one player is without Wi-Fi. */
export async function liveLesson({ url, teacher, group, newPage, restart, offlineFor }) {
  const [projector, ada, guest, late] = [await newPage(), await newPage(), await newPage(), await newPage()];
  const [name, value] = teacher.cookie.split("=");
  await projector.context().addCookies([{ name, value, url }]);
  const total = (count) =>
    expect(projector.getByText(`Right answers: ${count}`, { exact: true })).toBeVisible(SOON);
  let code;

  await test.step("a pupil is offered the game, and a guest needs only the code", async () => {
    await ada.goto(cardLink({ url }, group.code, group.pupils[0]));
    await projector.goto(`${url}#/teacher?class=${group.id}`);
    await button(projector, "Live game").click();
    await projector.getByRole("radio", { name: "Times tables" }).check();
    await projector.getByRole("radio", { name: "10 minutes" }).check();
    await button(projector, "Open the room").click();
    code = await projector.getByTestId("live-code").textContent();
    await link(ada, "Join").click(SOON);
    await joinAsGuest(guest, url, code);
    await expect(projector.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(2, SOON);
    await button(projector, "Start").click();
    await answer(ada, 2);
    await answer(guest, 1, false);
    await answer(guest);
    await total(3);
  });

  const cutOffAt = Date.now();
  await guest.context().setOffline(true);
  await guest.route("**/api/**", (route) => route.abort());
  await answer(guest, 3);

  await test.step("a reload, a locked screen and a second tab carry on with the same question", async () => {
    const question = await falling(ada);
    await ada.reload();
    await expect.poll(() => falling(ada), SOON).toEqual(question);
    await setHidden(ada, true);
    // The page freezes, as it does behind a lock screen.
    await ada.evaluate(() => {
      for (const until = performance.now() + 1500; performance.now() < until;);
    });
    await setHidden(ada, false);
    await answer(ada);
    const tab = await ada.context().newPage();
    await tab.goto(ada.url());
    await expect(ada.getByText("open in another tab")).toBeVisible(SOON);
    await answer(tab);
    await button(ada, "Play here").click();
    await expect(ada.getByTestId("score")).toHaveText("4", SOON);
    await tab.close();
    await total(5);
  });

  await test.step("someone comes late, and play goes on while the server is dead", async () => {
    await joinAsGuest(late, url, code);
    await answer(late);
    await total(6);
    await restart(() => Promise.all([answer(ada), answer(late)]));
    await total(8);
  });

  await test.step("a pause holds everyone who hears of it", async () => {
    await button(projector, "Pause").click();
    await expect(heading(ada, "Paused")).toBeVisible(SOON);
    await button(projector, "Resume").click(SOON);
    await answer(ada);
    await total(9);
  });

  await test.step("answers that were made without Wi-Fi count after the end", async () => {
    await guest.waitForTimeout(Math.max(0, cutOffAt + offlineFor - Date.now()));
    await button(projector, "End now").click();
    await button(projector, "End it").click();
    await expect(ada.locator("[data-phase=ended]")).toBeVisible(SOON);
    await guest.unroute("**/api/**");
    await guest.context().setOffline(false);
    await total(12);
    for (const [page, score] of [
      [ada, "6"],
      [guest, "4"],
      [late, "2"],
    ]) {
      await expect(page.getByTestId("daily-goal")).toBeVisible(SOON);
      await expect(page.getByTestId("score")).toHaveText(score);
    }
  });

  await test.step("the miss is explained and set, and the pupil's run is in the markbook once", async () => {
    await button(projector, "Missed most").click(SOON);
    await button(projector, "\\d+").click();
    await expect(projector.locator("[data-explanation]")).toBeVisible();
    await button(projector, "Set these as work").click();
    await expect(projector.getByText("They are set")).toBeVisible();
    const { assignments } = (await teacher(`GET ${group.path}/markbook`)).json;
    expect(assignments).toMatchObject([
      { mode: "list" },
      { isLive: true, work: [{ best: 6, tries: 1 }] },
      {},
    ]);
  });

  await test.step("Change game starts on the game as it was set, though it was ended early", async () => {
    await button(projector, "Change game").click();
    for (const name of ["Times tables", "10 minutes"])
      await expect(projector.getByRole("radio", { name })).toBeChecked();
    await expect(projector.getByRole("radio", { name: "Times tables" })).toBeFocused();
    await button(projector, "Cancel").click();
    await button(projector, "Play again").click();
    await expect(heading(guest, "You are")).toBeVisible(SOON);
  });
}
