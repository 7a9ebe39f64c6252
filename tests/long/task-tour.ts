import { handedIn } from "../support/hand-ins.ts";
import { button, open, wait } from "../browser/drivers.ts";
import { playSums } from "../browser/fixtures.ts";
import { go } from "./looking.ts";

const CHECK = "#/mathmagician?mode=check&task=Friday+check&reach=23&due=2027-01-15";

export async function tasks(page, look) {
  await open(page, "#/collect");
  await look("no tasks");
  await go(page, "#/task");
  await look("set work");
  await go(page, `#/task?extra=1.5&link=${encodeURIComponent(CHECK)}`);
  await look("task links");
  await button(page, "Embed").click();
  await look("embed");

  await go(page, "#/simon?task=Memory");
  await look("Simon as a task");
  await go(page, "#/mathmagician?task=Friday+sums&reach=30&due=2027-01-15");
  await playSums(page, 2);
  await wait(page, 1000);
  await look("task ended");
  await page.getByRole("textbox", { name: "Your name" }).fill("Zoë Example");
  await button(page, "Hand in").click();
  await page.getByTestId("hand-in").waitFor();
  await look("hand-in");
  await go(page, "#/scores");
  await look("history with a task");

  const names = ["Zoë Example", "Sam Sample", "Robin Trial", "Alexandra Featherstonehaugh"];
  const links = await Promise.all(
    names.map((name, seed) => handedIn(seed ? CHECK : `${CHECK}&slow=2`, name, seed)),
  );
  await go(page, "#/collect");
  await page
    .getByRole("textbox")
    .fill([...links.map(({ link }) => link), links[0].link.slice(0, 99)].join("\n"));
  await button(page, "Collect").click();
  await page.getByRole("link", { name: "Open this work" }).waitFor();
  await look("collected");
  await page.getByRole("link", { name: "Open this work" }).click();
  await button(page, "Class list").waitFor();
  await look("one task");
  await page.getByRole("link", { name: /^Zoë/ }).first().click();
  await page.getByRole("table").waitFor();
  await look("one pupil's hand-ins");
}
