import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";

interface Listening {
  readonly port: number;
  close(): Promise<void>;
}

/** A whole school may connect in the same second. */
const BACKLOG = 4096;

/** Port 0 takes any free one. Fails with the system's error, such as EADDRINUSE. */
export async function listen(app: Hono, host: string, port: number): Promise<Listening> {
  const answer = getRequestListener(app.fetch);
  const server = createServer((request, response) => void answer(request, response));
  // Longer than a proxy keeps an idle connection, or it would send a request down one that is closing.
  server.keepAliveTimeout = 75_000;
  await once(server.listen({ port, host, backlog: BACKLOG }), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
}
