import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { highestScoreIn, type AssignedGame } from "../../api/assigned-game.ts";
import { modeTitle } from "../../api/mode-title.ts";
import { inEnglish, oneOf } from "../../core/message.ts";
import { quote } from "../../core/outcome.ts";
import { tidyQuery } from "../../core/setup.ts";
import { readLabel } from "../../files/hand-ins/label.ts";
import { gameNamed, modeOf } from "../../games/list.ts";
import { scormPackage } from "../../tasks/scorm/package.ts";
import { partsOfAddress, readPlayable, taskOf, type Task } from "../../tasks/task.ts";
import { Failure, reasonOf, wrongUsage } from "../system/failure.ts";
import { writeWhole } from "../system/whole-file.ts";
import { builtSite } from "./site.ts";

/** Platforms speak of a pass mark in per cent, so that is an easy mistake to make. */
function pointsIn(goal: string, assigned: AssignedGame): string {
  const [, percent] = /^\s*(\d+(?:\.\d+)?)\s*(?:%|per ?cent)\s*$/i.exec(goal) ?? [];
  if (percent === undefined) return goal;
  const highest = highestScoreIn(assigned);
  const advice =
    highest === undefined
      ? "This mode has no highest score, so give the score that counts as 100%, such as --goal 20."
      : `The highest score is ${highest}, so for ${percent}% use --goal ${Math.ceil((highest * Number(percent)) / 100)}.`;
  throw wrongUsage(`--goal takes a score in the game's points, not a percentage. ${advice}`);
}

/** Any game's address will do. Without a task's title it gets its mode's. */
async function taskAt(address: string, goal: string | undefined): Promise<Task> {
  const [game, query] = partsOfAddress(address);
  const playable = await readPlayable(game, query);
  if (!playable.ok) throw new Failure(`That address cannot be played. ${inEnglish(playable.problem)}`);
  if (!query.has("task"))
    query.set("task", inEnglish(modeTitle(gameNamed(game), modeOf(playable.value.assigned).title)));
  if (goal !== undefined) query.set("reach", pointsIn(goal, playable.value.assigned));
  const label = readLabel(query);
  if (!label.ok) throw wrongUsage(inEnglish(label.problem));
  return taskOf(playable.value, label.value);
}

/** The base language of `lang=`. A page copies that to before the `#`, so it is looked for there too. */
async function languageAt(address: string, site: string): Promise<string> {
  const [, query] = partsOfAddress(address);
  const [, beforeHash] = /^[^#?]*\?([^#]*)#/.exec(address) ?? [];
  const tag = tidyQuery([...new URLSearchParams(beforeHash), ...query]).get("lang") ?? "";
  const language = tag.toLowerCase().replace(/[-_].*/, "") || "en";
  const assets = JSON.parse(await readFile(join(site, "assets.json"), "utf8")) as readonly string[];
  const known = [...new Set(["en", ...assets.flatMap((path) => /^words\/(\w+)\//.exec(path)?.[1] ?? [])])];
  if (!known.includes(language))
    throw wrongUsage(`The arcade has no language called ${quote(tag)}. Try ${inEnglish(oneOf(known))}.`);
  return language;
}

export async function writeScorm(address: string, file: string, goal: string | undefined): Promise<void> {
  if (!/\.zip$/i.test(file)) throw wrongUsage(`The package's name must end in .zip, and "${file}" does not.`);
  const site = builtSite();
  const task = await taskAt(address, goal);
  const zip = await scormPackage(task, (path) => readFile(join(site, path)), await languageAt(address, site));
  if (!zip.ok)
    throw wrongUsage(
      `${inEnglish(zip.problem)} Set it with --goal N, in the game's points and not in per cent.`,
    );
  await writeWhole(file, (draft) => writeFile(draft, zip.value)).catch((error: unknown) => {
    throw new Failure(`Cannot write ${file}: ${reasonOf(error)}.`);
  });
  console.log(`Wrote ${file}. Upload it to a learning platform as a SCORM 1.2 package.`);
}
