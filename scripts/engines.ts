import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { findBrowser } from "./browser.ts";

export type EngineName = "Chromium" | "Firefox" | "WebKit";

export function onPath(...commands: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return commands
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .find((path) => existsSync(path));
}

function findFirefox(): string | undefined {
  const installed = [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    join(process.env.PROGRAMFILES ?? "", "Mozilla Firefox/firefox.exe"),
  ];
  return onPath("firefox-esr", "firefox") ?? installed.find((path) => existsSync(path));
}

/** The program that runs each engine on this machine. WebKit has no headless mode, so it needs a virtual screen too. */
export function findEngines(): Readonly<Record<EngineName, string | undefined>> {
  return {
    Chromium: findBrowser("tests"),
    Firefox: findFirefox(),
    WebKit: onPath("Xvfb") && onPath("WebKitWebDriver"),
  };
}
