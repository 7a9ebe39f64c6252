import { api, ask } from "../../storage/class/client.ts";
import { isOnClassServer } from "../../ui/class-server.ts";

/** A page that is not marked may still have a class server behind it, so that is asked. */
export async function hasClassServer(): Promise<boolean> {
  return isOnClassServer() || (await ask(api.health.$get())).ok;
}
