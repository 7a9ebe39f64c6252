// The package's whole public interface. What is exported here must keep working in every later release.
import type { Outcome } from "../core/outcome.ts";
import type { Replay, Verified } from "../core/replay.ts";
import { verify } from "../core/verify.ts";
import { parseReplayFile } from "../files/replay-file.ts";
import { GAMES } from "../games/list.ts";

export type { Outcome, Replay, Verified };

/** Reads a replay file's text or bytes and checks its form. It does not play it: the score is still only a claim. */
export function parseReplay(file: string | Uint8Array): Outcome<Replay> {
  return parseReplayFile(file);
}

/**
 * Plays a replay again, and accepts it only if its moves give its result. That does not show that a person made
 * them. It checks the form too, so any parsed JSON is safe to pass.
 */
export function verifyReplay(replay: unknown): Outcome<Verified> {
  return verify(GAMES, replay);
}
