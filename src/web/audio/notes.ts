export type Voice = "toy" | "bell" | "pluck" | "pad" | "buzz";

export interface Note {
  readonly voice: Voice;
  readonly hertz: number;
  /** In seconds, as are `at`, which counts from the start of the sound, and all times in this folder. */
  readonly length: number;
  readonly at?: number;
  readonly loudness?: number;
  readonly slideTo?: number;
}

export type Sound = readonly Note[];

/** Music that loops after `length`. */
export interface Tune {
  readonly notes: Sound;
  readonly length: number;
}

const B3 = 246.94;
const PENTATONIC = [0, 2, 4, 7, 9];

/** The pitch this many semitones above B3. All is in B major, the key of Simon's four tones. */
export function semitone(above: number): number {
  return B3 * 2 ** (above / 12);
}

/** The pitch this many steps up the pentatonic scale from B3, on which no two notes clash. */
export function degree(step: number): number {
  const octave = Math.floor(step / PENTATONIC.length);
  return semitone(12 * octave + (PENTATONIC[step - octave * PENTATONIC.length] ?? 0));
}

/** Steps of the scale, one every `beat`. */
export function phrase(voice: Voice, steps: readonly number[], beat: number, length: number): Sound {
  return steps.map((step, index) => ({ voice, hertz: degree(step), at: index * beat, length }));
}
