#!/usr/bin/env node
import { existsSync } from "node:fs";

const command = new URL("../dist/node/cli.js", import.meta.url);

if (existsSync(command)) await import(command.href);
else {
  console.error(`This copy of Nibble Arcade has not been built, as happens with "npm install -g git+URL".
In a clone, run "npm install". To install it everywhere, then run "npm pack" and "npm install -g" on the file.`);
  process.exitCode = 1;
}
