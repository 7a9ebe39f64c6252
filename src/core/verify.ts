import { CUSTOM, variantOf } from "./board.ts";
import { check, checkLabel } from "./check.ts";
import { findRules, type Game } from "./game.ts";
import { message, type Message } from "./message.ts";
import { accept, quote, refuse, type Outcome } from "./outcome.ts";
import { resultOf } from "./record.ts";
import { replayShell } from "./replay-schema.ts";
import { LONGEST_RUN, REPLAY_LIMITS, type Replay, type Verified } from "./replay.ts";
import type { GameTypes, Rules } from "./rules.ts";
import { playAgain } from "./run.ts";

type GameList = readonly Game<GameTypes>[];

interface GameAndRules {
  readonly game: Game<GameTypes>;
  readonly rules: Rules<GameTypes>;
}

/** Finds the version of the rules that something was played by, and checks its settings against that. */
export function checkGame(
  games: GameList,
  { game: name, rules: version, mode, settings }: Pick<Replay, "game" | "rules" | "mode" | "settings">,
): Outcome<GameAndRules> {
  const game = games.find((candidate) => candidate.name === name);
  if (!game)
    return refuse(
      message("This arcade has no game called {name}. A newer one may have.", { name: quote(name) }),
      "foreign",
    );
  const rules = findRules(game, version);
  if (!rules)
    return refuse(
      message(
        "This was played by version {version} of {game}’s rules, which is newer than this arcade. Update the arcade to open it.",
        { version, game: game.title },
      ),
      "newer",
    );
  if (!Object.hasOwn(game.modes, mode))
    return refuse(
      message("{game} has no mode called {mode}. A newer arcade may have.", {
        game: game.title,
        mode: quote(mode),
      }),
      "foreign",
    );
  // For translators: The {subject} of a sentence about what is wrong with it.
  const checked = check(rules.settings, settings, message("The list of settings"));
  return checked.ok ? accept({ game, rules }) : checked;
}

function checkMoves(rules: Rules<GameTypes>, { moves, duration }: Replay): Outcome<unknown> {
  let last = 0;
  for (const [index, entry] of (moves as readonly unknown[]).entries()) {
    const number = index + 1;
    if (!Array.isArray(entry) || entry.length !== 2)
      return refuse(message("Move {number} is not a time and a move.", { number }));
    const [at, move] = entry as readonly unknown[];
    if (typeof at !== "number" || !Number.isInteger(at) || at < last || at > duration)
      return refuse(message("Move {number} has a time that is out of order or outside the run.", { number }));
    // For translators: A noun: one key or press in a replay. The {subject} of a sentence about what is wrong with it.
    const checked = check(rules.move, move, message("Move {number}", { number }));
    if (!checked.ok) return checked;
    last = at;
  }
  return accept(moves);
}

function checkForm(games: GameList, input: unknown): Outcome<GameAndRules & { readonly replay: Replay }> {
  const labelled = checkLabel(input, "replay", 1);
  // For translators: The {subject} of a sentence about what is wrong with it. A replay is the recording of a game.
  const shell = labelled.ok ? check(replayShell, input, message("The replay")) : labelled;
  if (!shell.ok) return shell;
  const replay = shell.value;
  if (replay.moves.length > REPLAY_LIMITS.moves)
    return refuse(
      message("The replay has {count} moves; the limit is {most}.", {
        count: replay.moves.length,
        most: REPLAY_LIMITS.moves,
      }),
      "too-large",
    );
  if (replay.duration > LONGEST_RUN)
    return refuse(
      message("The run is longer than the limit of {hours} hours.", { hours: REPLAY_LIMITS.hours }),
      "too-large",
    );
  const found = checkGame(games, replay);
  if (!found.ok) return found;
  const moves = checkMoves(found.value.rules, replay);
  return moves.ok ? accept({ ...found.value, replay }) : moves;
}

/** Checks that a value is a well-formed replay, without playing it. */
export function readReplay(games: GameList, input: unknown): Outcome<Replay> {
  const form = checkForm(games, input);
  return form.ok ? accept(form.value.replay) : form;
}

type Claim = "score" | "right" | "wrong" | "finished";

const FALSE_CLAIMS: Readonly<Record<Claim, (values: Record<"claimed" | "found", string>) => Message>> = {
  score: (values) =>
    message(
      "The replay says its score is {claimed}, but its moves give {found}, so it has been edited or damaged.",
      values,
    ),
  right: (values) =>
    message(
      "The replay says its number of right answers is {claimed}, but its moves give {found}, so it has been edited or damaged.",
      values,
    ),
  wrong: (values) =>
    message(
      "The replay says its number of mistakes is {claimed}, but its moves give {found}, so it has been edited or damaged.",
      values,
    ),
  finished: (values) =>
    message(
      "The replay says “finished” is {claimed}, but its moves give {found}, so it has been edited or damaged.",
      values,
    ),
};

/** Proves that the moves give the result. It cannot prove that a person made them. */
export function verify(games: GameList, input: unknown): Outcome<Verified> {
  const form = checkForm(games, input);
  if (!form.ok) return form;
  const { replay, game, rules } = form.value;
  const edited = (problem: Message): Outcome<never> => refuse(problem, "mismatch");

  const { run, ignored } = playAgain(rules, replay);
  const result = resultOf(rules, run);
  for (const part of Object.keys(FALSE_CLAIMS) as Claim[])
    if (result[part] !== replay.result[part])
      return edited(
        FALSE_CLAIMS[part]({ claimed: String(replay.result[part]), found: String(result[part]) }),
      );
  if (replay.result.shownAgain && !result.shownAgain)
    return edited(
      message(
        "The replay says that a series was shown again, but its moves show none, so it has been edited or damaged.",
      ),
    );
  if (ignored !== undefined)
    return edited(
      message(
        "The replay’s move {number} could not have been made at that moment, so it has been edited or damaged.",
        { number: ignored + 1 },
      ),
    );
  if (run.duration !== replay.duration)
    return edited(message("The replay goes on after its run has ended, so it has been edited or damaged."));
  return accept({ replay, standard: variantOf(game, replay) !== CUSTOM });
}
