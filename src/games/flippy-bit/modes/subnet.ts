import { message } from "../../../core/message.ts";
import { topicMode } from "./topic-mode.ts";

// For translators: The name of a mode whose targets are about network masks.
export const subnet = topicMode(message("Subnet"), "subnet", 27_000);
