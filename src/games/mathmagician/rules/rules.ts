import { withDeals } from "./deals.ts";
import { fallingRules } from "./falling.ts";
import { withPatience } from "./patience.ts";
import { withPlacement } from "./placement.ts";
import { withPractice } from "./practice.ts";
import { settingsSchema } from "./schema.ts";
import { withSprint } from "./sprint.ts";

const counted = withSprint(withDeals({ ...fallingRules, settings: settingsSchema }));

export const rules = withPlacement(withPatience(withPractice(counted)));
