// Plays the games from what the page shows. The benchmark and the screenshots use these too.
import type { Locator, Page } from "@playwright/test";
import { answerTo } from "../support/evaluate.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Opens a page whose clock moves only through `wait`. */
export async function open(page: Page, hash: string): Promise<void> {
  await page.clock.install({ time: new Date("2027-01-11T10:00:00") });
  await page.clock.pauseAt(new Date("2027-01-11T10:01:00"));
  await visit(page, hash);
}

export async function visit(page: Page, hash: string): Promise<void> {
  await page.goto(`./${hash}`);
  await page.locator("main:not(.splash)").waitFor();
  await mounted(page);
}

/** React subscribes to the loop one task after it first draws. A message waits for that, even on a stopped clock. */
export async function mounted(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(undefined);
    await new Promise((resolve) => (port1.onmessage = resolve));
  });
}

export const wait = (page: Page, millis: number): Promise<void> => page.clock.runFor(millis);
export const phase = (page: Page): Promise<string | null> =>
  page.locator("[data-game]").getAttribute("data-phase");
export const button = (page: Page, name: string): Locator =>
  page.getByRole("button", { name: new RegExp(`^${name}\\b`) });

export async function until(page: Page, holds: () => Promise<unknown>, step = 250): Promise<void> {
  for (let waited = 0; !(await holds()); waited += step) {
    if (waited > 60_000) throw new Error(`A minute passed without ${String(holds)}`);
    await wait(page, step);
  }
}

export const reach = (page: Page, wanted: string, step?: number): Promise<void> =>
  until(page, async () => (await phase(page)) === wanted, step);

/** For pages in real time, where `wait` would swap the clock under the game's running timers. */
export async function answerFirstBox(page: Page): Promise<void> {
  await keys(
    page,
    ...keysFor((await page.locator("[data-equation]").first().getAttribute("data-equation")) ?? ""),
  );
}

export async function keys(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.keyboard.press(name);
}

/** Presses a control's middle as a person would, whether or not it is enabled. */
export async function press(page: Page, control: Locator, by: "mouse" | "touch" = "mouse"): Promise<void> {
  const box = await control.boundingBox();
  if (!box) throw new Error("That control is not on the screen");
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await (by === "touch" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** The questions that are still falling, oldest first. */
export const falling = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    Array.from(
      document.querySelectorAll(":is([data-target], [data-equation]):not([data-done])"),
      (one) => one.getAttribute("data-target") ?? one.getAttribute("data-equation") ?? "",
    ),
  );

/** The keys that answer a Flippy Bit target or a MathMagician question. */
export function keysFor(question: string): string[] {
  if (question.includes(" ")) return [...answerTo(question), "Enter"];
  return [1, 2, 3, 4, 5, 6, 7, 8].filter((key) => parseInt(question, 16) & (256 >> key)).map(String);
}

export async function answerOldest(page: Page): Promise<void> {
  await until(page, async () => (await falling(page)).length);
  await keys(page, ...keysFor((await falling(page))[0] ?? ""));
}

/** Brings the falls, which ignore the moved clock, to where that clock says they are. */
export async function catchUp(page: Page): Promise<void> {
  await keys(page, "Escape", "Escape");
  await page.evaluate(() =>
    document.getAnimations().forEach((one) => (one instanceof CSSAnimation ? one.finish() : one.pause())),
  );
}

/** Writes straight into the database that the open page has made. */
export async function putRecords(page: Page, stores: Record<string, unknown[]>): Promise<void> {
  await page.evaluate(async (json) => {
    const request = indexedDB.open("nibble-arcade");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const writing = request.result.transaction(Array.from(request.result.objectStoreNames), "readwrite");
    for (const [name, records] of Object.entries(JSON.parse(json) as Record<string, unknown[]>))
      for (const record of records)
        if (name === "outbox") writing.objectStore(name).put(true, String(record));
        else writing.objectStore(name).put(record);
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
    request.result.close();
  }, JSON.stringify(stores));
}
