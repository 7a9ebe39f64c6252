import type { Attempt, Evidence } from "../../core/attempt.ts";
import type { Millis, Rules } from "../../core/rules.ts";
import type { Log } from "../../core/run.ts";
import { watch } from "../../core/timeline.ts";
import { hex, isSet } from "./byte.ts";
import { isInHex } from "./spawn.ts";
import type { FlippyBit, Target } from "./types.ts";

/** What the hand needs for each flip after the first. The rest is thinking. */
const A_FLIP: Millis = 250;

interface Half {
  readonly mask: number;
  time?: Millis;
  hasStrayed?: true;
}

/** The lowest target, from when it became so. */
interface Focus {
  readonly target: Target;
  readonly halves: readonly [high: Half, low: Half];
  lastAt: Millis;
  flips: number;
}

function noteFlip(focus: Focus, bit: number, row: number, at: Millis): void {
  const half = focus.halves[bit < 4 ? 0 : 1];
  half.time = (half.time ?? 0) + Math.max(0, at - focus.lastAt - (focus.flips++ > 0 ? A_FLIP : 0));
  focus.lastAt = at;
  if (isSet(row, bit) === isSet(focus.target.value, bit)) half.hasStrayed = true;
}

/** A nibble that was still unfinished shows nothing, unless the player had all the time and one must be the cause. */
function attemptsAt({ target: { value }, halves }: Focus, row: number, needsCause: boolean): Attempt[] {
  const isDone = ({ mask }: Half): boolean => (row & mask) === (value & mask);
  const cause =
    needsCause && !halves.some((half) => half.hasStrayed) ? halves.find((half) => !isDone(half)) : undefined;
  const times = halves.map(({ time }) => time);
  return halves.flatMap((half, place): Attempt[] => {
    const question = hex(value).charAt(place);
    if (half.hasStrayed ?? half === cause) return [{ question, right: false }];
    // A zero needs no flip, so it is shown only by a hit, and takes the other nibble's time.
    const isShown = question === "0" ? row === value : isDone(half);
    return isShown ? [{ question, right: true, time: half.time ?? times[1 - place] }] : [];
  });
}

/** Only plain hex, set without Learn's aids, shows what a player knows of the nibbles. */
export function evidenceOf(rules: Rules<FlippyBit>, log: Log<FlippyBit>): Evidence {
  const { course, typing, check, deck } = log.settings;
  if (!isInHex(log.settings)) return { attempts: [], missed: [] };
  const isTelling = !course && !typing && check === "always";
  const lastMoveAt = log.moves.at(-1)?.[0] ?? 0;
  const attempts: Attempt[] = [];
  let focus: Focus | undefined;

  const end = watch(rules, log, (before, { state, events }, at, move) => {
    if (focus && move?.kind === "flip") noteFlip(focus, move.bit, before.row, at);
    const outcome = events.find(({ kind }) => kind === "hit" || kind === "missed" || kind === "mistake");
    if (focus && outcome) {
      const isPresent = move !== undefined || focus.lastAt <= lastMoveAt;
      attempts.push(
        ...attemptsAt(
          focus,
          outcome.kind === "hit" ? focus.target.value : state.row,
          deck !== undefined && isPresent,
        ),
      );
      focus = undefined;
    }
    const [target] = state.targets;
    if (isTelling && target && target !== before.targets[0] && state.row === 0)
      focus = { target, halves: [{ mask: 0xf0 }, { mask: 0x0f }], lastAt: at, flips: 0 };
  });
  const last = end.phase.kind === "ended" ? end.phase.missed : undefined;
  return { attempts, missed: [...new Set(end.missed.concat(last ?? []).map(({ value }) => hex(value)))] };
}
