import { message } from "../../core/message.ts";
import { refuse, type Outcome } from "../../core/outcome.ts";
import type { Verified } from "../../core/replay.ts";
import { verify } from "../../core/verify.ts";
import { GAMES } from "../../games/list.ts";
import { findRun } from "./history.ts";

export async function verifiedRun(id: string): Promise<Outcome<Verified>> {
  const record = await findRun(id);
  if (!record)
    return refuse(
      message("That game is not on this device. To pass a game on, send its challenge link or its file."),
    );
  const verified = verify(GAMES, record.replay);
  return verified.ok
    ? verified
    : refuse(message("The stored game is damaged. {problem}", { problem: verified.problem }));
}
