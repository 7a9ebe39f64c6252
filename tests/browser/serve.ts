import { serveBuild } from "../../scripts/site.ts";

export default async function serve() {
  const site = await serveBuild();
  process.env.ARCADE_URL = site.url;
  return () => site.close();
}
