import { t } from "@lingui/core/macro";
import type { Cast } from "./guardian.ts";

/** Nib follows a scrambled message to whoever sent it. */
export const BITS_CAST: Cast = {
  moon: () => ({
    name: t({
      message: `Toggle the Moon Rabbit`,
      comment:
        "A guardian: a rabbit whose ears go up and down like switches. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `One ear up, one ear down, catch me if you can!`,
      comment: "Toggle the Moon Rabbit teases the player before their fight.",
    }),
    farewell: t({
      message: `Toggle’s long ears pick up a scrambled message from far away. It came by way of the Hex Rings!`,
      comment:
        "The story after beating Toggle the Moon Rabbit. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Switch Room`, comment: "The room in Nib’s castle for Toggle the Moon Rabbit" }),
    entrance: "hop",
    defeat: "tumble",
  }),
  rings: () => ({
    name: t({
      message: `Hexley the Turtle`,
      comment: "A guardian: a turtle; from “hex”, for hexadecimal. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `You will never crack the code on my shell!`,
      comment: "Hexley the Turtle teases the player before their fight.",
    }),
    farewell: t({
      message: `Hexley reads the first word of the message, and it is “Please”. The next word zoomed off on Carry Comet.`,
      comment:
        "The story after beating Hexley the Turtle. Keep names and places as you have them elsewhere. Six guardians reveal “Please come and play with me!” a word at a time: Please, come, and, play, with, me. Share out your own sentence among them in order.",
    }),
    room: t({ message: `The Hoop Hall`, comment: "The room in Nib’s castle for Hexley the Turtle" }),
    entrance: "whirl",
    defeat: "twirl",
  }),
  comet: () => ({
    name: t({
      message: `Zip the Comet Fox`,
      comment: "A guardian: a fast fox, female. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `You can’t even catch my tail!`,
      comment: "Zip the Comet Fox teases the player before their fight.",
    }),
    farewell: t({
      message: `Zip shakes the word “come” out of her tail. She carries Nib to Mirror Planet to look for more.`,
      comment:
        "The story after beating Zip the Comet Fox. Keep names and places as you have them elsewhere. Six guardians reveal “Please come and play with me!” a word at a time: Please, come, and, play, with, me. Share out your own sentence among them in order.",
    }),
    room: t({ message: `The Racing Track`, comment: "The room in Nib’s castle for Zip the Comet Fox" }),
    entrance: "streak",
    defeat: "tumble",
  }),
  mirror: () => ({
    name: t({
      message: `Flip and Flop`,
      comment:
        "A guardian: one creature with two heads, named for a flip-flop circuit. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `Two heads are trickier than one!`,
      comment:
        "Flip and Flop teases the player before their fight. It plays on “two heads are better than one”.",
    }),
    farewell: t({
      message: `Flip and Flop turn the next word the right way round, and it says “and”. For once they agree: try Gate Station!`,
      comment:
        "The story after beating Flip and Flop. Keep names and places as you have them elsewhere. Six guardians reveal “Please come and play with me!” a word at a time: Please, come, and, play, with, me. Share out your own sentence among them in order.",
    }),
    room: t({ message: `The Hall of Mirrors`, comment: "The room in Nib’s castle for Flip and Flop" }),
    entrance: "whirl",
    defeat: "topple",
  }),
  station: () => ({
    name: t({
      message: `Bolt the Gate Dog`,
      comment:
        "A guardian: a robot guard dog, male; the gates are logic gates too. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `Woof, you are NOT getting through my gate!`,
      comment:
        "Bolt the Gate Dog teases the player before their fight. NOT is in capitals because it is a logic gate too.",
    }),
    farewell: t({
      message: `Bolt digs up the word “play” and wags his tail. He opens the gate to Pixel Nebula.`,
      comment:
        "The story after beating Bolt the Gate Dog. Keep names and places as you have them elsewhere. Six guardians reveal “Please come and play with me!” a word at a time: Please, come, and, play, with, me. Share out your own sentence among them in order.",
    }),
    room: t({ message: `The Gatehouse`, comment: "The room in Nib’s castle for Bolt the Gate Dog" }),
    entrance: "stomp",
    defeat: "squash",
  }),
  nebula: () => ({
    name: t({
      message: `Pixie the Jellyfish`,
      comment: "A guardian: a jellyfish, female; from “pixel”. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `I’m going to jumble all your colours!`,
      comment: "Pixie the Jellyfish teases the player before their fight.",
    }),
    farewell: t({
      message: `Pixie puts her pixels in order, and they spell “with”. The last word was packed off to the Cargo Belt.`,
      comment:
        "The story after beating Pixie the Jellyfish. Keep names and places as you have them elsewhere. Six guardians reveal “Please come and play with me!” a word at a time: Please, come, and, play, with, me. Share out your own sentence among them in order.",
    }),
    room: t({ message: `The Painting Room`, comment: "The room in Nib’s castle for Pixie the Jellyfish" }),
    entrance: "haunt",
    defeat: "deflate",
  }),
  cargo: () => ({
    name: t({
      message: `Jumbo the Space Whale`,
      comment: "A guardian: a huge whale, male. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `I’m mega big, and you are just a bit!`,
      comment: "Jumbo the Space Whale teases the player before their fight. A pun on megabytes and bits.",
    }),
    farewell: t({
      message: `Jumbo looks in every crate, but the last word has gone. He took it to Vault Asteroid to keep it safe!`,
      comment:
        "The story after beating Jumbo the Space Whale. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Parcel Room`, comment: "The room in Nib’s castle for Jumbo the Space Whale" }),
    entrance: "surface",
    defeat: "deflate",
  }),
  vault: () => ({
    name: t({
      message: `Sir Lockalot`,
      comment:
        "A guardian: a knight who guards a vault; a pun on “Lancelot” and “lock a lot”. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `You don’t have permission to peek!`,
      comment: "Sir Lockalot teases the player before their fight. It hints at file permissions.",
    }),
    farewell: t({
      message: `Sir Lockalot unlocks the last word: “Please come and play with me!” The message was sent from the Satellite Net.`,
      comment:
        "The story after beating Sir Lockalot. Keep names and places as you have them elsewhere. Six guardians reveal “Please come and play with me!” a word at a time: Please, come, and, play, with, me. Share out your own sentence among them in order.",
    }),
    room: t({ message: `The Treasure Room`, comment: "The room in Nib’s castle for Sir Lockalot" }),
    entrance: "drop",
    defeat: "topple",
  }),
  satellites: () => ({
    name: t({
      message: `Ping the Spider`,
      comment:
        "A guardian: a spider, female, named for the network command. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `You have landed right in my net!`,
      comment:
        "Ping the Spider teases the player before their fight. The net is a web and a computer network.",
    }),
    farewell: t({
      message: `Ping sent the message, because it is lonely at the edge of space. Now she has a castle full of friends to play with.`,
      comment:
        "The story after beating Ping the Spider. Keep names and places as you have them elsewhere. It ends the story of the computing path.",
    }),
    room: t({ message: `The Radio Tower`, comment: "The room in Nib’s castle for Ping the Spider" }),
    entrance: "dangle",
    defeat: "flutter",
  }),
};
