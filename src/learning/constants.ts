/** docs/learning.md says how these were fitted. */
export const FITTED = {
  /** The log-odds of a right answer from a stranger, and what a unit of hardness takes off. */
  start: 3,
  slope: 1.2,
  /** How unsure the model is of each weight at first, as a variance. */
  subjectDoubt: 2.5,
  kindDoubt: 0.05,
  uptakeDoubt: 0.1,
  slopeDoubt: 0.1,
  partDoubt: 0.2,
  familyDoubt: 0.8,
  factDoubt: 0.5,
  /** The doubt that each answer adds, since people change. */
  subjectDrift: 0.0013,
  factDrift: 0.03,
  /** What an answer teaches, in log-odds. */
  rightGain: 0.28,
  wrongGain: 0.55,
  /** The share of that which a fact's family gets. */
  transfer: 0.2,
  /** The log-odds that go with answering e times faster than one's usual, and the noise in that, as a variance. */
  quickness: 4,
  timeDoubt: 3,
  /** The help from having just seen a fact, and over how many answers it wears off. */
  warmth: 1.4,
  warmthSpan: 12,
  /** The days away that take half of what can fade, and how each day of right answers stretches them. */
  halfLife: 14,
  stretch: 1.8,
  /** What fades of a fact that was last seen long ago, in log-odds, and as a share of what was gained on it. */
  rust: 0.1,
  fading: 0.6,
};

export type Constants = Readonly<typeof FITTED>;
