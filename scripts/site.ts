import { Hono } from "hono";
import { listen } from "../src/server/listen.ts";
import { siteApp } from "../src/server/site.ts";

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a production build as the command does, on a free port of this machine. */
export async function serveBuild(folder = "dist/web"): Promise<Site> {
  const server = await listen(siteApp(folder), "127.0.0.1", 0);
  return { url: `http://127.0.0.1:${server.port}/`, close: () => server.close() };
}

/** For a program that cannot choose one itself. */
export async function freePort(): Promise<number> {
  const server = await listen(new Hono(), "127.0.0.1", 0);
  await server.close();
  return server.port;
}
