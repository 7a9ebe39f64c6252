import { existsSync } from "node:fs";
import { cp, mkdir, readFile } from "node:fs/promises";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { listen, type Listening } from "../server/listen.ts";
import { siteApp } from "../server/site.ts";
import { codeOf, Failure, reasonOf, wrongUsage } from "./failure.ts";

export const DEFAULT_PORT = 1978;
const SPARE_PORTS = 20;

/** The command is built into dist/node, beside dist/web. */
function builtSite(): string {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ "../web/", import.meta.url));
  if (!existsSync(join(folder, "index.html")))
    throw new Failure('The site is not built. Run "npm run build".');
  return folder;
}

async function listenOnFirstFree(host: string, port: number, spares: number): Promise<Listening> {
  try {
    return await listen(siteApp(builtSite()), host, port);
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE" && spares > 0) return listenOnFirstFree(host, port + 1, spares - 1);
    throw new Failure(`Cannot serve on ${host}, port ${port}: ${reasonOf(error)}.`);
  }
}

function addressesOf(host: string): readonly string[] {
  if (host !== "0.0.0.0" && host !== "::") return [host.includes(":") ? `[${host}]` : host];
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family }) => family === "IPv4").map(({ address }) => address);
}

export async function serve(host = "127.0.0.1", portText?: string): Promise<void> {
  if (portText !== undefined && !(/^\d+$/.test(portText) && Number(portText) <= 65_535))
    throw wrongUsage(`--port must be a whole number from 0 to 65535, not "${portText}".`);
  // An empty host would mean every address.
  if (host.trim() === "") throw wrongUsage("--host needs a name or an address.");

  const asked = portText === undefined ? DEFAULT_PORT : Number(portText);
  const { port } = await listenOnFirstFree(host, asked, portText === undefined ? SPARE_PORTS : 0);
  if (asked !== 0 && port !== asked)
    console.log(
      `Port ${asked} is in use. Browsers keep scores for each port apart, so any made there will not show here.`,
    );
  for (const address of addressesOf(host)) console.log(`Nibble Arcade is at http://${address}:${port}/`);
  console.log("Press Ctrl+C to stop.");
}

/** Writes over an earlier export, and keeps its old assets for pages that are still open. Never over another site. */
export async function exportSite(folder: string): Promise<void> {
  const site = builtSite();
  const index = join(folder, "index.html");
  try {
    if (existsSync(index) && !(await readFile(index, "utf8")).includes("<title>Nibble Arcade</title>"))
      throw new Error("it holds another site's index.html; choose a new folder");
    await mkdir(folder, { recursive: true });
    await cp(site, folder, { recursive: true });
  } catch (error) {
    throw new Failure(`Cannot write to ${folder}: ${reasonOf(error)}.`);
  }
  console.log(`Wrote the site to ${folder}. Put that folder on any web host.`);
}
