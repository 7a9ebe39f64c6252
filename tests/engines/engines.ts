// One small way to drive all three engines. Every key and click is the browser's own input, not a scripted event.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Builder, Key } from "selenium-webdriver";
import { launchOptions } from "../../scripts/browser.ts";
import { freePort } from "../../scripts/site.ts";

const SIZE = { width: 900, height: 700 };

function driving(browser, page) {
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function Chromium() {
  const browser = await chromium.launch(launchOptions("tests"));
  return driving(browser, await browser.newPage({ viewport: SIZE, serviceWorkers: "allow" }));
}

async function Firefox(executablePath) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: SIZE });
  return driving(browser, await browser.newPage());
}

async function WebKit(program) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]);
  const [display] = await once(screen.stdout, "data");
  const [port, home] = [await freePort(), await mkdtemp(join(tmpdir(), "nibble-webkit-"))];
  const env = { ...process.env, HOME: home, DISPLAY: `:${String(display).trim()}` };
  const server = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  const stop = async () => {
    server.kill();
    screen.kill();
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 20_000 });
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return {
      open: (address) => driver.get(address),
      evaluate: (expression) => driver.executeScript(`return ${expression}`),
      press: (key) =>
        driver
          .actions()
          .sendKeys(key === "Enter" ? Key.RETURN : key)
          .perform(),
      click: (x, y) =>
        driver
          .actions()
          .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
          .click()
          .perform(),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const LAUNCHERS = { Chromium, Firefox, WebKit };
