// Says which engines the tests will use. Most need Chromium, so it installs that, and fails rather than go without.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowser } from "./browser.ts";
import { findEngines } from "./engines.ts";

const DEBIAN =
  "apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell || apt-get install -y -qq chromium";
const PLAYWRIGHT = "npx playwright install chromium --no-shell";

function install(): void {
  const isDebianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  for (const command of isDebianRoot ? [DEBIAN, PLAYWRIGHT] : [PLAYWRIGHT]) {
    if (findBrowser()) return;
    console.log(`Found no Chrome, Chromium or Edge. Installing one: ${command}`);
    spawnSync(command, {
      shell: true,
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  }
}

const { CHROME_PATH } = process.env;
if (!CHROME_PATH) install();

for (const [name, program] of Object.entries(findEngines()))
  console.log(program ? `${name}: ${program}` : `${name}: not found, so its tests are skipped`);
if (!findBrowser("tests")) {
  console.error(
    CHROME_PATH
      ? `CHROME_PATH is ${CHROME_PATH}, but there is no such file.`
      : "No browser could be installed. Install Chrome, Chromium or Edge, or set CHROME_PATH.",
  );
  process.exitCode = 1;
}
