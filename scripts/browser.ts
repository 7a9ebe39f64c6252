import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** `CHROME_PATH`, else the system's Chromium, Chrome or Edge, else Playwright's own. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) return existsSync(CHROME_PATH) ? CHROME_PATH : undefined;
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsFolders.flatMap((folder) => (folder ? WINDOWS_APPS.map((app) => join(folder, app)) : [])),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findBrowser(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  };
}
