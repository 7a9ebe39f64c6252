// Prints what the arcade costs. Times are ratios to a reference measured in the same run, so they carry between machines.
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.ts";
import { serveBuild, type Site } from "../scripts/site.ts";
import { bytes } from "./bytes.ts";
import { dashboard } from "./classroom/dashboard.ts";
import { handIn } from "./classroom/hand-in.ts";
import { live } from "./classroom/live.ts";
import { collecting } from "./collecting.ts";
import { folding } from "./folding.ts";
import { mainThread } from "./main-thread.ts";
import { manyRuns } from "./many-runs.ts";
import { profile } from "./profile.ts";
import { reading } from "./reading.ts";
import { serveRelease } from "./release.ts";
import { response } from "./response.ts";
import { verifying } from "./verifying.ts";

const BENCHES = {
  bytes,
  "main-thread": mainThread,
  profile,
  response,
  verifying,
  reading,
  "many-runs": manyRuns,
  folding,
  "hand-in": handIn,
  dashboard,
  live,
  collecting,
};

const wanted = process.argv.slice(2);
const site = await serveBuild();
let release: Promise<Site> | undefined;
const releaseURL = async (): Promise<string> => (await (release ??= serveRelease())).url;
const browser = await chromium.launch(launchOptions());
try {
  for (const [name, bench] of Object.entries(BENCHES))
    if (wanted.length === 0 || wanted.includes(name)) {
      console.log(`\n${name}`);
      console.table(await bench(browser, site.url, releaseURL));
    }
} finally {
  await browser.close();
  await site.close();
  await (await release)?.close();
}
