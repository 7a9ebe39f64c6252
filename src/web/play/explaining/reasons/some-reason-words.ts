import type { Reason } from "../../../../arithmetic/explaining/reasons.ts";

/** The sentences for one topic's reasons. */
export type SomeReasonWords = Partial<Record<Reason, () => string>>;
