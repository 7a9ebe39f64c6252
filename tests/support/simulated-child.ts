// A simulated child takes about `thinking` milliseconds over a question, and gets `errors` per cent of them wrong.
import { showAnswer, type Question } from "../../src/arithmetic/questions.ts";
import type { Game } from "../../src/core/game.ts";
import { inEnglish } from "../../src/core/message.ts";
import { nth } from "../../src/core/nth.ts";
import { dice, pick, type Dice } from "../../src/core/random.ts";
import { toReplay } from "../../src/core/record.ts";
import type { Replay } from "../../src/core/replay.ts";
import type { GameTypes } from "../../src/core/rules.ts";
import { readSetup } from "../../src/core/setup.ts";
import { BITS, isSet } from "../../src/games/flippy-bit/rules/byte.ts";
import { isQuiz } from "../../src/games/flippy-bit/rules/quiz.ts";
import type { FlippyBit } from "../../src/games/flippy-bit/rules/types.ts";
import { gameNamed } from "../../src/games/list.ts";
import { unsolved } from "../../src/games/mathmagician/rules/field.ts";
import type { MathMagician } from "../../src/games/mathmagician/rules/types.ts";
import { PADS, type Simon } from "../../src/games/simon/rules/types.ts";
import { moveToward } from "./bots.ts";
import { Player } from "./player.ts";

export interface Child {
  readonly thinking: number;
  readonly errors: number;
  /** Laid over those that the address gives. */
  readonly settings?: unknown;
}

export const CHILDREN = {
  weak: { thinking: 14_000, errors: 30 },
  middling: { thinking: 6000, errors: 12 },
  strong: { thinking: 2500, errors: 3 },
};

/** Picks any choice, pad or bit, or any number up to ten. */
export const GUESSER = { thinking: 1500, errors: 100 };

/** Simon's Classic never ends by itself. */
const LONGEST_GAME = 360_000;

function guess({ answer }: Question, roll: Dice): string {
  if (answer.kind === "choice") return pick(roll, answer.choices);
  if (answer.kind === "binary") return Array.from(answer.digits, () => roll(0, 1)).join("");
  return String(roll(0, 10));
}

function answerTo(question: Question, { errors }: Child, roll: Dice): string {
  return roll(1, 100) <= errors ? guess(question, roll) : showAnswer(question);
}

function think<G extends GameTypes>(player: Player<G>, { thinking }: Child, roll: Dice): G["state"] {
  return player.wait(roll(thinking / 2, 1.5 * thinking)).state;
}

/** An answer, a press, or a short wait. */
type Turn<G extends GameTypes> = (player: Player<G>, child: Child, roll: Dice) => Player<G>;

const mathmagician: Turn<MathMagician> = (player, child, roll) => {
  if (unsolved(player.state).length === 0) return player.wait(100);
  const [box] = unsolved(think(player, child, roll));
  if (!box) return player;
  const { isCorrecting = false, wrong, solved } = player.state;
  const text = isCorrecting ? showAnswer(box.question) : answerTo(box.question, child, roll);
  player.play({ kind: "type", text }, { kind: "submit" });
  const wasTaken = isCorrecting || player.state.wrong + player.state.solved > wrong + solved;
  return wasTaken ? player : player.play({ kind: "pass" });
};

const flippyBit: Turn<FlippyBit> = (player, child, roll) => {
  if (player.state.phase.kind !== "playing") return player.wait(100);
  const {
    quiz,
    isCorrecting,
    targets: [target],
    row,
  } = think(player, child, roll);
  if (!quiz) {
    if (!target) return player;
    const answer = { kind: "binary", digits: target.value.toString(2).padStart(8, "0") } as const;
    const wrong = parseInt(answerTo({ text: target.text, answer }, child, roll), 2) ^ row;
    return player.play(
      ...BITS.filter((bit) => isSet(wrong, bit)).map((bit) => ({ kind: "flip", bit }) as const),
    );
  }
  if (player.over) return player;
  const { question } = nth(quiz.items, quiz.place);
  const wanted = isCorrecting ? showAnswer(question) : answerTo(question, child, roll);
  const isOpen = (): boolean =>
    !player.over && player.state.quiz?.place === quiz.place && player.state.isCorrecting === isCorrecting;
  for (let moves = 0; isOpen() && isQuiz(player.state) && moves < 11; moves++)
    player.play(moveToward(wanted, player.state));
  return isOpen() ? player.play({ kind: "pass" }) : player;
};

const simon: Turn<Simon> = (player, { thinking, errors }, roll) => {
  const { phase, series, settings } = player.wait(300 + thinking / 10).state;
  if (phase.kind !== "listening") return player;
  // An answer is a few presses.
  const isGuess = roll(1, errors < 100 ? 500 : 100) <= errors;
  const due = (settings.backwards ? series.toReversed() : series)[phase.matched];
  return player.play({ kind: "press", pad: isGuess || !due ? pick(roll, PADS) : due });
};

const TURNS = { mathmagician, "flippy-bit": flippyBit, simon } as unknown as Record<string, Turn<GameTypes>>;

export function playAs(
  child: Child,
  address: string,
  seed: number,
): { game: Game<GameTypes>; replay: Replay } {
  const [name = "", query] = address.slice(2).split("?");
  const game = gameNamed(name);
  const setup = readSetup(game, new URLSearchParams(query));
  if (!setup.ok) throw new Error(inEnglish(setup.problem));
  const takeTurn = TURNS[name];
  if (!takeTurn) throw new Error(`No simulated child plays ${game.title}.`);
  const { mode, settings } = setup.value;
  const player = new Player(game.rules, Object.assign({}, settings, child.settings), seed);
  const roll = dice(seed, "child", 0);
  while (!player.over && player.now < LONGEST_GAME) takeTurn(player, child, roll);
  const ticket = { id: `simulated-${seed}`, startedAt: "2027-01-11T10:00:00.000Z", mode };
  return { game, replay: toReplay(game.rules, player.run, ticket) };
}
