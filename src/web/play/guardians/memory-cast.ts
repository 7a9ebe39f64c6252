import { t } from "@lingui/core/macro";
import type { Cast } from "./guardian.ts";

/** Someone hums a tune at night, and cannot remember how it ends. */
export const MEMORY_CAST: Cast = {
  playroom: () => ({
    name: t({
      message: `King Thump`,
      comment:
        "A guardian: a toy king with a drum; his name is its sound. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `I bet you can’t copy my drum!`,
      comment: "King Thump teases the player before their fight.",
    }),
    farewell: t({
      message: `King Thump hears someone humming at night, and he drums the start of the tune. The next part is at the Funfair!`,
      comment: "The story after beating King Thump. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Toy Room`, comment: "The room in Nib’s castle for King Thump" }),
    entrance: "stomp",
    defeat: "squash",
  }),
  funfair: () => ({
    name: t({
      message: `Twizzle the Seal`,
      comment: "A guardian: a circus seal; the name means to spin. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `Watch my ball, and don’t get dizzy!`,
      comment: "Twizzle the Seal teases the player before their fight.",
    }),
    farewell: t({
      message: `Twizzle honks the middle of the tune. The humming comes from up in the Dark Attic!`,
      comment: "The story after beating Twizzle the Seal. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Circus Tent`, comment: "The room in Nib’s castle for Twizzle the Seal" }),
    entrance: "hop",
    defeat: "twirl",
  }),
  attic: () => ({
    name: t({
      message: `Patch the Ghost`,
      comment:
        "A guardian: a gentle ghost in a patched sheet, male. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `Boo, can you remember things in the dark?`,
      comment: "Patch the Ghost teases the player before their fight.",
    }),
    farewell: t({
      message: `Patch was humming because he forgot the end of his bedtime song. Nib remembers every note, and at last Patch can sleep.`,
      comment:
        "The story after beating Patch the Ghost. Keep names and places as you have them elsewhere. It ends the story of the memory path.",
    }),
    room: t({ message: `The Cosy Attic`, comment: "The room in Nib’s castle for Patch the Ghost" }),
    entrance: "haunt",
    defeat: "flutter",
  }),
};
