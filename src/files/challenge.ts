import * as v from "valibot";
import { check } from "../core/check.ts";
import { rulesOf, type Game } from "../core/game.ts";
import { message } from "../core/message.ts";
import { accept, refuse, type Outcome } from "../core/outcome.ts";
import { countSchema } from "../core/replay-schema.ts";
import type { Replay } from "../core/replay.ts";
import type { GameTypes } from "../core/rules.ts";
import { trackOf, type Track } from "../core/moments.ts";
import { checkGame, verify } from "../core/verify.ts";
import {
  differences,
  numbers,
  packedRun,
  packRun,
  SETUP_FIELDS,
  sums,
  unpackRun,
} from "./encodings/packed-run.ts";
import { openCode, writeCode } from "./encodings/packing.ts";
import { tidy } from "./encodings/text.ts";
import { nameSchema } from "./profile.ts";

export const LINK_LIMITS = { characters: 16_000, bytes: 200_000 } as const;

/** "Beat my run". docs/formats.md describes its code. */
export interface Challenge {
  /** The version of the rules that the sender played by. The friend plays by the same. */
  readonly rules: number;
  readonly mode: string;
  readonly settings: unknown;
  readonly seed: number;
  /** Empty unless the sender added it. */
  readonly name: string;
  readonly score: number;
  /** The ghost to race. */
  readonly track: Track;
  /** The verified run, if it fitted. Without it the score is only the sender's word. */
  readonly replay: Replay | undefined;
}

/** A code says how much of the run it holds. */
export interface Code {
  readonly code: string;
  readonly holds: "run" | "track" | "score";
}

const payload = v.object({
  ...SETUP_FIELDS,
  settings: v.unknown(),
  score: countSchema,
  name: v.optional(nameSchema, ""),
  run: v.optional(packedRun),
  track: v.optional(v.object({ gaps: numbers, gains: numbers })),
});

/** In whole seconds, which is as often as a ghost moves. */
function packTrack(track: Track): { gaps: number[]; gains: number[] } {
  return {
    gaps: differences(track.map(([at]) => Math.ceil(at / 1000))),
    gains: differences(track.map(([, score]) => score)),
  };
}

/** The fullest code of at most `room` characters. It never holds the run's id or date. */
export async function writeChallenge(
  game: Game<GameTypes>,
  replay: Replay,
  name: string,
  room: number,
): Promise<Code> {
  const { rules, mode, seed, settings, result } = replay;
  const base = {
    game: replay.game,
    rules,
    mode,
    seed,
    settings,
    score: result.score,
    name: name || undefined,
  };
  const write = async (holds: Code["holds"], extra: object): Promise<Code & { readonly fits: boolean }> => {
    const text = JSON.stringify({ ...base, ...extra });
    const code = await writeCode(text);
    return { code, holds, fits: code.length <= room && text.length <= LINK_LIMITS.bytes / 4 };
  };
  const withRun = await write("run", { run: packRun(replay) });
  if (withRun.fits) return withRun;
  const withTrack = await write("track", { track: packTrack(trackOf(rulesOf(game, replay), replay)) });
  return withTrack.fits ? withTrack : write("score", {});
}

export async function readChallenge(game: Game<GameTypes>, code: string): Promise<Outcome<Challenge>> {
  const opened = await openCode(code, "challenge", LINK_LIMITS);
  // For translators: A label for a friend’s challenge link, in “{subject} has no {part}.” and the like.
  const checked = opened.ok ? check(payload, opened.value, message("The challenge")) : opened;
  if (!checked.ok) return checked;
  const { run, track, name, score, ...played } = checked.value;
  if (played.game !== game.name)
    return refuse(message("This challenge is not for {game}.", { game: game.title }), "foreign");
  const known = checkGame([game], played);
  if (!known.ok) return known;
  const challenge = {
    rules: played.rules,
    mode: played.mode,
    settings: played.settings,
    seed: played.seed,
    name: tidy(name),
    score,
  };

  if (!run) {
    const scores = sums(track?.gains ?? [score]);
    const times = sums(track?.gaps ?? [0]);
    if (times.length !== scores.length || (scores.at(-1) ?? 0) !== score)
      return refuse(
        // For translators: The ghost is the recording of a friend’s score, which the player races.
        message("The challenge’s ghost does not reach its score, so it has been edited."),
        "mismatch",
      );
    return accept({
      ...challenge,
      replay: undefined,
      track: times.map((at, n) => [at * 1000, scores[n] ?? 0]),
    });
  }

  const verified = verify(
    [game],
    unpackRun(run, { ...played, id: "challenge", startedAt: "1970-01-01T00:00:00.000Z" }),
  );
  if (!verified.ok) return verified;
  const { replay } = verified.value;
  if (replay.result.score !== score)
    return refuse(
      // For translators: Both are scores.
      message("The challenge claims {claimed}, but its moves give {score}.", {
        claimed: score,
        score: replay.result.score,
      }),
      "mismatch",
    );
  return accept({ ...challenge, replay, track: trackOf(rulesOf(game, replay), replay) });
}
