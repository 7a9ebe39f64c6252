import type { ReactNode } from "react";
import { quote } from "../core/outcome.ts";
import { CABINETS } from "./cabinets.ts";
import { gamePage } from "./pages/GamePage.tsx";
import { Home } from "./pages/Home.tsx";
import { Problem } from "./pages/Problem.tsx";
import { Settings } from "./pages/Settings.tsx";

/** The query stands inside the hash, where no server sees it. */
export async function pageAt(hash: string): Promise<ReactNode> {
  const [, path = "", query] = /^#?\/*([^?]*?)\/*(?:\?(.*))?$/s.exec(hash) ?? [];
  const name = path.toLowerCase();
  if (name === "") return <Home />;
  if (name === "settings") return <Settings />;
  const cabinet = CABINETS.find((candidate) => candidate.name === name);
  if (cabinet) return gamePage(await cabinet.load(), new URLSearchParams(query));
  return (
    <Problem
      title="Nothing here"
      problem={`The arcade has no game or page called ${quote(readable(path))}.`}
    />
  );
}

function readable(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
