import { message } from "../../../core/message.ts";
import { topicMode } from "./topic-mode.ts";

// For translators: The name of a mode whose targets are in base ten.
export const decimal = topicMode(message("Decimal"), "decimal", 24_000);
