import { message } from "../../../core/message.ts";
import { topicMode } from "./topic-mode.ts";

// For translators: The name of a mode whose targets have AND, OR and XOR.
export const logic = topicMode(message("Logic"), "logic", 36_000);
