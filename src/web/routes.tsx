import type { ReactNode } from "react";
import { quote } from "../core/outcome.ts";
import { CABINETS } from "./cabinets.ts";
import { gamePage } from "./pages/game-page.tsx";
import { Problem } from "./pages/Problem.tsx";

/** Even the list of the other pages, with the files that each needs, is more than a game should wait for. */
async function otherPage(name: string, query: URLSearchParams): Promise<ReactNode> {
  if (name === "") return (await import("./pages/Home.tsx")).homePage();
  return (await import("./pages/list.tsx")).PAGES.get(name)?.(query);
}

function readable(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** The query stands inside the hash, where no server sees it. */
export async function pageAt(hash: string): Promise<ReactNode> {
  const [, path = "", search] = /^#?\/*([^?]*?)\/*(?:\?(.*))?$/s.exec(hash) ?? [];
  const [name, query] = [path.toLowerCase(), new URLSearchParams(search)];
  const cabinet = CABINETS.find((candidate) => candidate.name === name);
  return (
    (await (cabinet ? gamePage(cabinet, query) : otherPage(name, query))) ?? (
      <Problem
        title="Nothing here"
        problem={`The arcade has no game or page called ${quote(readable(path))}.`}
      />
    )
  );
}
