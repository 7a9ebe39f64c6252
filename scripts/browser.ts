import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** Chromium without its user interface opens a page much sooner. */
const SHELL = "chromium-headless-shell";

/** `CHROME_PATH`, else the system's Chromium, Chrome or Edge, else Playwright's own. */
export function findBrowser(purpose?: "tests"): string | undefined {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) return existsSync(CHROME_PATH) ? CHROME_PATH : undefined;
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...(purpose ? [SHELL, ...COMMANDS] : [...COMMANDS, SHELL]).flatMap((command) =>
      PATH.split(delimiter).map((folder) => join(folder, command)),
    ),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsFolders.flatMap((folder) => (folder ? WINDOWS_APPS.map((app) => join(folder, app)) : [])),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

export function launchOptions(purpose?: "tests"): LaunchOptions {
  return {
    executablePath: findBrowser(purpose),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  };
}
