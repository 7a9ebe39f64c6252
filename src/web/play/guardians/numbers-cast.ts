import { t } from "@lingui/core/macro";
import type { Cast } from "./guardian.ts";

/** The stars have gone from over Nib's castle, and a trail of stardust leads to the thief. */
export const NUMBERS_CAST: Cast = {
  meadow: () => ({
    name: t({
      message: `Glimmer the Firefly`,
      comment:
        "A guardian: a firefly, female; her name means a faint light. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `I bet you can’t count all my lights!`,
      comment: "Glimmer the Firefly teases the player before their fight.",
    }),
    farewell: t({
      message: `Glimmer says that someone has taken the stars from the sky! She lights up a trail of stardust that leads to Frog Pond.`,
      comment:
        "The story after beating Glimmer the Firefly. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Lantern Porch`, comment: "The room in Nib’s castle for Glimmer the Firefly" }),
    entrance: "swoop",
    defeat: "flutter",
  }),
  pond: () => ({
    name: t({
      message: `Bogwart the Bullfrog`,
      comment:
        "A guardian: a bullfrog, male; from “bog” and “wart”. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `Nobody hops past my lily pad!`,
      comment: "Bogwart the Bullfrog teases the player before their fight.",
    }),
    farewell: t({
      message: `Bogwart gives a big burp, and out pops a lost star! He saw more of them fall in Toadstool Wood.`,
      comment:
        "The story after beating Bogwart the Bullfrog. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Lily Bath`, comment: "The room in Nib’s castle for Bogwart the Bullfrog" }),
    entrance: "hop",
    defeat: "deflate",
  }),
  wood: () => ({
    name: t({
      message: `Grandpa Grumblecap`,
      comment:
        "A guardian: a grumpy old toadstool; from “grumble” and a mushroom’s cap. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `Who is that stomping on my moss?`,
      comment: "Grandpa Grumblecap teases the player before their fight.",
    }),
    farewell: t({
      message: `Grumblecap lifts his cap and finds a star under it. The thief, he says, flew off to Block Town.`,
      comment:
        "The story after beating Grandpa Grumblecap. Keep names and places as you have them elsewhere. His cap is a mushroom’s.",
    }),
    room: t({ message: `The Mossy Den`, comment: "The room in Nib’s castle for Grandpa Grumblecap" }),
    entrance: "sprout",
    defeat: "squash",
  }),
  town: () => ({
    name: t({
      message: `Topple the Builder`,
      comment:
        "A guardian: a builder made of toy blocks, male; his name means to fall over. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `You will never knock my blocks down!`,
      comment: "Topple the Builder teases the player before their fight.",
    }),
    farewell: t({
      message: `Topple shakes a star out of his chimney. Then he builds Nib some stairs, all the way up Table Mountain.`,
      comment:
        "The story after beating Topple the Builder. Keep names and places as you have them elsewhere. Table Mountain is named for the times tables.",
    }),
    room: t({
      message: `The Building Room`,
      comment: "The room in Nib’s castle for Topple the Builder, for playing with blocks",
    }),
    entrance: "drop",
    defeat: "topple",
  }),
  mountain: () => ({
    name: t({
      message: `Flurry the Yeti`,
      comment:
        "A guardian: a yeti, female; her name is a light fall of snow. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `I have snowballs, and I have them times ten!`,
      comment: "Flurry the Yeti teases the player before their fight. “Times ten” is multiplication.",
    }),
    farewell: t({
      message: `Flurry’s best snowball was a star all along! She saw another one roll down into the Crystal Caves.`,
      comment: "The story after beating Flurry the Yeti. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Snow Room`, comment: "The room in Nib’s castle for Flurry the Yeti" }),
    entrance: "stomp",
    defeat: "tumble",
  }),
  caves: () => ({
    name: t({
      message: `Dazzle the Mole`,
      comment: "A guardian: a mole who loves shiny things, male. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `Paws off, because all the shiny things are mine!`,
      comment: "Dazzle the Mole teases the player before their fight. “Paws off” plays on “hands off”.",
    }),
    farewell: t({
      message: `Dazzle gives back the star that lit his lamp. He digs Nib a tunnel to Giant’s Harbour.`,
      comment: "The story after beating Dazzle the Mole. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Crystal Cellar`, comment: "The room in Nib’s castle for Dazzle the Mole" }),
    entrance: "sprout",
    defeat: "twirl",
  }),
  harbour: () => ({
    name: t({
      message: `Captain Tangle`,
      comment:
        "A guardian: an octopus sea captain, male, whose arms get tangled. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `I have eight arms, and they all tickle!`,
      comment: "Captain Tangle teases the player before their fight.",
    }),
    farewell: t({
      message: `Captain Tangle fishes a star out of the sea. He sails Nib to Clock Market, where someone stays up all night.`,
      comment: "The story after beating Captain Tangle. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Boathouse`, comment: "The room in Nib’s castle for Captain Tangle" }),
    entrance: "surface",
    defeat: "twirl",
  }),
  market: () => ({
    name: t({
      message: `Tock the Owl`,
      comment: "A guardian: an owl, named for a clock’s tick-tock. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `Twit-twoo, it’s time to puzzle you!`,
      comment:
        "Tock the Owl teases the player before their fight. “Twit-twoo” is an owl’s call, and the line rhymes.",
    }),
    farewell: t({
      message: `Tock saw two big wings fly by at midnight with a sack of stars. They were going to Pie Island!`,
      comment: "The story after beating Tock the Owl. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Clock Loft`, comment: "The room in Nib’s castle for Tock the Owl" }),
    entrance: "swoop",
    defeat: "topple",
  }),
  island: () => ({
    name: t({
      message: `Crusty the Pie Crab`,
      comment: "A guardian: a crab, male; from a pie’s crust. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `You won’t get one slice of my pie!`,
      comment: "Crusty the Pie Crab teases the player before their fight.",
    }),
    farewell: t({
      message: `Crusty shares his pie, and there is a star inside! Sparkly footprints lead on to Decimal Desert.`,
      comment:
        "The story after beating Crusty the Pie Crab. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Pie Kitchen`, comment: "The room in Nib’s castle for Crusty the Pie Crab" }),
    entrance: "scuttle",
    defeat: "tumble",
  }),
  desert: () => ({
    name: t({
      message: `Dot the Sphinx`,
      comment:
        "A guardian: a cat-like sphinx, female, named for the decimal point. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `My riddles are purr-fectly tricky!`,
      comment:
        "Dot the Sphinx teases the player before their fight. A pun on “purr” and “perfectly”: any cat joke will do.",
    }),
    farewell: t({
      message: `Dot purrs her biggest secret. The rest of the stars are at the top of Star Tower!`,
      comment: "The story after beating Dot the Sphinx. Keep names and places as you have them elsewhere.",
    }),
    room: t({ message: `The Sun Room`, comment: "The room in Nib’s castle for Dot the Sphinx" }),
    entrance: "whirl",
    defeat: "shrink",
  }),
  tower: () => ({
    name: t({
      message: `Nova the Star Dragon`,
      comment:
        "A guardian: a dragon, female; a nova is a bright new star. Make up a name that a child would enjoy.",
    }),
    greeting: t({
      message: `I took the stars, and I’m keeping them!`,
      comment: "Nova the Star Dragon teases the player before their fight.",
    }),
    farewell: t({
      message: `Nova only took the stars because she was scared of the dark. Now she has friends to sit with her, so she puts every star back in the sky.`,
      comment:
        "The story after beating Nova the Star Dragon. Keep names and places as you have them elsewhere. It ends the story of the numbers path.",
    }),
    room: t({ message: `The Star Dome`, comment: "The room in Nib’s castle for Nova the Star Dragon" }),
    entrance: "swoop",
    defeat: "shrink",
  }),
};
