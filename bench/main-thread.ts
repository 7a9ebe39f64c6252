import type { Browser } from "@playwright/test";
import type { Caller } from "../tests/support/classroom.ts";
import { withClassServer } from "./class-server.ts";
import { median, rounded, type Figures } from "./figures.ts";
import { RELEASE } from "./release.ts";
import { bareTwin, CLASSICS, contests, emptyLoop, handsOff, home, inScene, type Scene } from "./scenes.ts";

const ROUNDS = 3;
const SECONDS = 6;
const REFERENCE_SECONDS = 2;
const WANTED = new RegExp(process.env.SCENES ?? "");

interface Row {
  readonly name: string;
  readonly scene: Scene;
  readonly url: string;
  readonly target?: number;
}

function rowsOf(url: string, releaseURL: string, teacher: Caller): readonly Row[] {
  return [
    { name: "Home, idle", scene: home, url },
    ...Object.entries(CLASSICS).flatMap(([game, scene]) => [
      { name: `${game}, hands off`, scene: handsOff(scene), url, target: 0.5 },
      { name: `${game}, in play`, scene, url, target: 0.8 },
      { name: `${game}, in play, ${RELEASE}`, scene, url: releaseURL },
    ]),
    ...Object.entries(contests(teacher)).map(([name, scene]) => ({ name, scene, url, target: 1.5 })),
    { name: "A bare page, typed in", scene: bareTwin, url },
  ];
}

/** Milliseconds of main-thread processor time in each second. */
function measure(browser: Browser, url: string, scene: Scene, seconds: number): Promise<number> {
  return inScene(browser, url, scene, async (page, play) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async (): Promise<number> =>
      (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
        ?.value ?? NaN;
    const [before, began] = [await busy(), performance.now()];
    await play(seconds);
    return (1_000_000 * ((await busy()) - before)) / (performance.now() - began);
  });
}

/** The empty loop varies more than any game, so it is measured before each row, and the round goes by the median. */
async function round(browser: Browser, rows: readonly Row[]): Promise<readonly number[]> {
  const [references, costs]: [number[], number[]] = [[], []];
  for (const { scene, url } of rows) {
    references.push(await measure(browser, url, emptyLoop, REFERENCE_SECONDS));
    costs.push(await measure(browser, url, scene, SECONDS));
  }
  const reference = median(references);
  console.log(`The empty loop cost ${rounded(reference)} ms a second.`);
  return costs.map((cost) => cost / reference);
}

/** Each scene against a blank page that only asks for animation frames. */
export function mainThread(browser: Browser, _: string, releaseURL: () => Promise<string>): Promise<Figures> {
  return withClassServer(async (url, teacher) => {
    const rows = rowsOf(url, await releaseURL(), teacher).filter(({ name }) => WANTED.test(name));
    const rounds: (readonly number[])[] = [];
    while (rounds.length < ROUNDS) rounds.push(await round(browser, rows));
    return Object.fromEntries(
      rows.map(({ name, target = "" }, index) => {
        const ratios = rounds.map((all) => rounded(all[index] ?? NaN));
        return [
          name,
          { ratio: median(ratios), lowest: Math.min(...ratios), highest: Math.max(...ratios), target },
        ];
      }),
    );
  });
}
