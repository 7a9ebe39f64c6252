// Installs the packages if they are missing or out of date. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

/**
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  return statSync(new URL(`../${path}`, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

const installed = changedAt("node_modules/vite") > 0;
if (!installed || changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // On standard error, so that a script's own output stays clean.
  console.error("Installing packages…");
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error";
  process.exitCode = spawnSync(command, { shell: true, stdio: ["inherit", 2, 2] }).status ?? 1;
}
