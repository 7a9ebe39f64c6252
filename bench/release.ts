import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { serveBuild, type Site } from "../scripts/site.ts";

/** The commit that today's build is measured beside. */
export const RELEASE = process.env.RELEASE ?? "b201800";

/** Builds that commit with today's packages, in a folder that goes when the site is closed. */
export async function serveRelease(): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), "nibble-release-"));
  execFileSync("git", ["archive", "--output", join(folder, "source.tar"), RELEASE]);
  execFileSync("tar", ["-xf", "source.tar"], { cwd: folder });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", "build", "-l", "error"], { cwd: folder });
  const site = await serveBuild(join(folder, "dist/web"));
  return {
    url: site.url,
    async close() {
      await site.close();
      rmSync(folder, { recursive: true });
    },
  };
}
