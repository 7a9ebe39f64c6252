import { message } from "../../../core/message.ts";
import { topicMode } from "./topic-mode.ts";

// For translators: The name of a mode whose targets may be negative, in two’s complement.
export const signed = topicMode(message("Signed"), "signed", 30_000);
