import { start, stop } from "../../../../play/loop/actions.ts";
import { isLive, type Action } from "../../../../play/loop/session.ts";
import { whenOn, type SimonUi } from "../../actions.ts";

type Remembered = "last" | "longest";

/** A run leaves its series behind, and a recital leaves the toy ready. */
export const remember: Action<SimonUi> = (session, moment) => {
  const { run, uiState } = session;
  if (!run || run.settings.recital) return stop(session, moment);
  const { series, longest } = run.state;
  const isLonger = longest > (uiState.longest?.length ?? 0);
  return {
    ...session,
    uiState: { ...uiState, last: series, longest: isLonger ? series.slice(0, longest) : uiState.longest },
  };
};

/** Never in mid-run, where it would be a way to look again. */
export function recite(which: Remembered): Action<SimonUi> {
  return whenOn((session, moment) => {
    const recital = session.uiState[which];
    const isPlaying = isLive(session) && !session.run?.settings.recital;
    return recital && !isPlaying ? start(session, moment, { ...session.setup.settings, recital }) : session;
  });
}
