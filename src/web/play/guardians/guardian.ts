/** Each is an animation in Entrances.module.css. */
type Entrance =
  | "swoop"
  | "hop"
  | "sprout"
  | "drop"
  | "stomp"
  | "surface"
  | "scuttle"
  | "whirl"
  | "streak"
  | "dangle"
  | "haunt";

/** Each is an animation in Defeats.module.css. */
type Defeat = "deflate" | "topple" | "twirl" | "squash" | "flutter" | "tumble" | "shrink";

export interface Guardian {
  readonly name: string;
  /** What it says before the fight. */
  readonly greeting: string;
  /** The story once it is beaten, which leads to the next world or ends the path. */
  readonly farewell: string;
  /** The room that it gets in Nib's castle. */
  readonly room: string;
  readonly entrance: Entrance;
  readonly defeat: Defeat;
}

/** Guardians, by the ids of their worlds. */
export type Cast = Readonly<Record<string, () => Guardian>>;
