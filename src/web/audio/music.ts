import {
  catchError,
  combineLatest,
  defer,
  distinctUntilChanged,
  EMPTY,
  map,
  Observable,
  switchMap,
} from "rxjs";
import { levels$ } from "./levels.ts";
import { glide, mixer$, type Mixer } from "./mixer.ts";
import type { Tune } from "./notes.ts";
import { synthesise } from "./synth.ts";
import { nextTask } from "../ui/next-task.ts";

const SAMPLE_RATE = 22_050;
/** Room for the last notes to ring out. */
const TAIL = 3;
const FADE = 0.08;
/** Setting up a whole tune in one go would hold up the first keys of a game. */
const NOTES_AT_ONCE = 8;

const recordings = new WeakMap<Tune, Promise<AudioBuffer>>();

/** Rendered once, off the main thread, so that playing it needs no timer. */
async function record({ notes, length }: Tune): Promise<AudioBuffer> {
  const studio = new OfflineAudioContext(1, Math.round((length + TAIL) * SAMPLE_RATE), SAMPLE_RATE);
  for (let first = 0; first < notes.length; first += NOTES_AT_ONCE) {
    await nextTask();
    synthesise(notes.slice(first, first + NOTES_AT_ONCE), studio.destination);
  }
  const take = (await studio.startRendering()).getChannelData(0);
  const loop = studio.createBuffer(1, Math.round(length * SAMPLE_RATE), SAMPLE_RATE);
  const samples = loop.getChannelData(0);
  samples.set(take.subarray(0, loop.length));
  // What rings past the end sounds over the beginning, so the seam cannot be heard.
  take.subarray(loop.length).forEach((sample, index) => (samples[index] = (samples[index] ?? 0) + sample));
  return loop;
}

function recordingOf(tune: Tune): Promise<AudioBuffer> {
  const recording = recordings.get(tune) ?? record(tune);
  recordings.set(tune, recording);
  return recording;
}

function looping({ context, music }: Mixer, buffer: AudioBuffer, from: number): Observable<never> {
  return new Observable(() => {
    const fader = new GainNode(context, { gain: 0 });
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    source.connect(fader).connect(music);
    source.onended = () => fader.disconnect();
    source.start(0, from % buffer.duration);
    glide(fader, 1, FADE);
    return () => {
      glide(fader, 0, FADE);
      source.stop(context.currentTime + 8 * FADE);
    };
  });
}

/** Plays the tune for as long as it is subscribed to and not muted, from the second that `position` gives. */
export function playTune(tune: Tune, position: () => number): Observable<never> {
  return combineLatest([mixer$, levels$]).pipe(
    map(([mixer, levels]) => (levels.muted || levels.music === 0 ? undefined : mixer)),
    distinctUntilChanged(),
    switchMap((mixer) =>
      mixer
        ? defer(() => recordingOf(tune)).pipe(switchMap((buffer) => looping(mixer, buffer, position())))
        : EMPTY,
    ),
    catchError(() => EMPTY),
  );
}
