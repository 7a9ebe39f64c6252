// The options that a path's addresses give.
import { message, oneOf } from "./message.ts";
import { nth } from "./nth.ts";
import type { Option } from "./option.ts";
import type { PathStep, World } from "./path.ts";

/** An option that names one of the items by its id. */
function itemOption<Settings, Item extends { readonly id: string }>(
  items: readonly Item[],
  itemIn: (settings: Settings) => Item | undefined,
  withItem: (settings: Settings, item: Item) => Settings,
): Option<Settings> {
  const choices = items.map(({ id }) => id);
  return {
    expects: oneOf(choices),
    choices,
    apply(settings, id) {
      const item = items[choices.indexOf(id)];
      return item && withItem(settings, item);
    },
    show: (settings) => itemIn(settings)?.id ?? "",
  };
}

export function stepOption<Settings, Step extends PathStep>(
  steps: readonly Step[],
  stepIn: (settings: Settings) => Step | undefined,
  withStep: (settings: Settings, step: Step) => Settings,
): Option<Settings> {
  const [first, last] = [nth(steps, 0).id, nth(steps, steps.length - 1).id];
  return {
    ...itemOption(steps, stepIn, withStep),
    // For translators: What an option in an address may be. It follows “Try”.
    expects: message("the name of a step, such as {first} or {last}", { first, last }),
  };
}

export function worldOption<Settings, Found extends World>(
  worlds: readonly Found[],
  worldIn: (settings: Settings) => Found | undefined,
  fighting: (world: Found) => Partial<Settings>,
): Option<Settings> {
  return itemOption(worlds, worldIn, (settings, world) => ({ ...settings, ...fighting(world) }));
}

/** How a game's settings hold a step of its path. */
interface StepSettings<Settings, Step> {
  readonly steps: readonly Step[];
  readonly stepIn: (settings: Settings) => Step | undefined;
  readonly isHelped: (settings: Settings) => boolean;
  readonly playing: (step: Step, isHelped: boolean) => Partial<Settings>;
}

/** For a path that has lessons. */
export function stepOptions<Settings, Step extends PathStep>({
  steps,
  stepIn,
  isHelped,
  playing,
}: StepSettings<Settings, Step>): Record<"step" | "help", Option<Settings>> {
  const choices = ["off", "on"];
  return {
    step: stepOption(steps, stepIn, (settings, step) => ({
      ...settings,
      ...playing(step, isHelped(settings)),
    })),
    help: {
      expects: oneOf(choices),
      choices,
      apply(settings, text) {
        const step = stepIn(settings);
        return step && choices.includes(text) ? { ...settings, ...playing(step, text === "on") } : undefined;
      },
      show: (settings) => (isHelped(settings) ? "on" : "off"),
    },
  };
}
