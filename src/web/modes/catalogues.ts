import { catalogue as flippyBit } from "../flippy-bit/modes/catalogue.tsx";
import { catalogue as mathMagician } from "../mathmagician/modes/catalogue.tsx";
import { catalogue as simon } from "../simon/modes/catalogue.tsx";
import type { Catalogue } from "./catalogue.ts";

export const CATALOGUES: Readonly<Record<string, Catalogue>> = {
  simon,
  "flippy-bit": flippyBit,
  mathmagician: mathMagician,
};
