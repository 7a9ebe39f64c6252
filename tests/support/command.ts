import { spawn, spawnSync } from "node:child_process";

export function run(command, args, cwd = ".") {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    encoding: "utf8",
    // Playwright sets it, and Node warns on standard error if the user has set NO_COLOR too.
    env: { ...process.env, FORCE_COLOR: undefined },
    shell: command === "npm" && process.platform === "win32",
  });
  return { status, stdout, stderr };
}

/** Starts `nibble`, and waits for the address that it prints. */
export async function serving(bin, args, cwd = ".") {
  const child = spawn(process.execPath, [bin, ...args], { cwd, stdio: ["ignore", "pipe", "inherit"] });
  let output = "";
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      const [address] = /http:\S+/.exec((output += chunk)) ?? [];
      if (address) resolve(address);
    });
    child.on("exit", () => reject(new Error(`nibble stopped: ${output}`)));
  });
  return { url, output, stop: () => child.kill() };
}
