import { t } from "@lingui/core/macro";
import type { ComponentType, ReactNode } from "react";
import { SLOW } from "../../core/slow.ts";
import type { Profile } from "../../files/profile.ts";
import type { IconName } from "../ui/Icon.tsx";
import { locale } from "../ui/language/words.ts";

/** How a card offers one of its mode's options. */
export interface OptionFieldSpec {
  /** The option's name in a URL. */
  readonly name: string;
  readonly label: string;
  /** One of the values; `any` of them or, if none is allowed too, `some`; steps of paths; or two ranges with a sign between. */
  readonly kind: "one" | "any" | "some" | "topics" | { readonly sign: string };
  /** By default the option's own choices. */
  readonly values?: readonly string[];
  readonly titles?: Readonly<Record<string, string>>;
  /** The value that the field starts on, if that is not the mode's default. Set work starts on that of no preferences. */
  readonly usual?: (player: Pick<Profile, "untimed">) => string | undefined;
}

export function clockField(): OptionFieldSpec {
  return {
    name: "clock",
    label: t({ message: `Clock`, comment: "An option: whether there is a time limit" }),
    kind: "one",
    titles: {
      on: t({ message: `On`, comment: "A setting is switched on" }),
      off: t({ message: `Off`, comment: "A setting is switched off" }),
    },
    usual: ({ untimed }) => (untimed ? "off" : undefined),
  };
}

/** It is for links. A player's own speed needs none, and is never handed out. */
export function speedField(): OptionFieldSpec {
  return {
    name: "slow",
    label: t({
      message: `Slower, for all who open the link`,
      comment: "An option that slows a game down. Its choices are No, 1.5×, 2× and so on.",
    }),
    kind: "one",
    titles: Object.fromEntries(
      (SLOW.choices ?? []).map((times) => [
        times,
        times === "1" ? t`No` : `${Number(times).toLocaleString(locale())}×`,
      ]),
    ),
  };
}

/** Who a mode is for. The Modes page has a heading for each. */
export type ModeGroup = "start" | "school" | "harder" | "friends";

/** How far a player has got in a mode that has levels. */
export interface Standing {
  readonly stars: number;
  /** The options that carry on from there. */
  readonly options: Readonly<Record<string, string>>;
}

/** What a mode needs for its tile on the Modes page. */
export interface Tile {
  readonly group: ModeGroup;
  /** What you do, in a child's words. About 40 letters fit a phone. */
  readonly blurb: string;
  /** SVG content for a picture of 220 by 110, over its game's backdrop. */
  readonly art: ReactNode;
}

interface Presentation {
  /** Its place among its game's cards. */
  readonly position: number;
  /** Where the mode's own title, or "Options", would not say enough. */
  readonly title?: string;
  readonly optionsButton?: { readonly label: string; readonly icon: IconName };
  /** These two stand above its options, and in the Set work form. */
  readonly audience: string;
  readonly pitch: string;
  /** What a teacher should know before setting a score to reach. */
  readonly scoreNote?: string;
  /** Neither the Modes page nor the Set work form offers it. */
  readonly isNeverOffered?: true;
  /** Another mode does its job. Its tile shows only to a player with stars in it, and the form only keeps it if chosen. */
  readonly isRetired?: true;

  /** The page that the card leads to while no option is chosen, if that is not the game itself. */
  readonly front?: string;

  readonly fields?: readonly OptionFieldSpec[];
  /** Links that go with the options as chosen. */
  readonly links?: (options: string) => ReactNode;
  /** Links to its levels, which come before its options. */
  readonly Levels?: ComponentType;
  /** With this, its tile shows stars in place of a best score. */
  readonly standingOf?: (profile: string) => Promise<Standing>;
}

/** How the Modes page and the Set work form present a mode. One that has no tile is only in the form. */
export type ModeCard = Presentation &
  ((Tile & { readonly hasNoTile?: false }) | (Partial<Tile> & { readonly hasNoTile: true }));
