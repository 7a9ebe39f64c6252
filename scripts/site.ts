import { preview } from "vite";

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the production build on a free port of this machine. */
export async function serveBuild(): Promise<Site> {
  const server = await preview({ logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
  return { url: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}
