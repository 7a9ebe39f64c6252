import { withDeals } from "./deals.ts";
import { fallingRules } from "./falling.ts";
import { withPractice } from "./practice.ts";
import { settingsSchema } from "./schema.ts";
import { withSprint } from "./sprint.ts";

export const rules = withPractice(withSprint(withDeals({ ...fallingRules, settings: settingsSchema })));
