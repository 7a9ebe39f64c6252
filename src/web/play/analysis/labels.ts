// What an analysis calls its parts, which depends on whether the run had questions or series.
import { t } from "@lingui/core/macro";
import type { Analysis } from "../../../core/analysis.ts";
import { isOfSeries } from "./words.ts";

interface Labels {
  readonly one: string;
  readonly pace: string;
  readonly times: string;
  readonly typing: { readonly each: string; readonly all: string };
  readonly usual: string;
  readonly slow: string;
  readonly all: string;
}

function questionLabels(): Labels {
  return {
    one: t`Question`,
    pace: t({ message: `Questions solved`, comment: "Title of a chart" }),
    times: t`Time for each question`,
    typing: {
      each: t({ message: `Typing`, comment: "The time spent typing an answer" }),
      all: t({ message: `All typing`, comment: "The total time spent typing answers" }),
    },
    usual: t({ message: `A usual question`, comment: "Label of the time that a typical question took" }),
    slow: t`Slowest questions`,
    all: t({ message: `Every question`, comment: "Opens a table of all the questions" }),
  };
}

function seriesLabels(): Labels {
  return {
    one: t({
      message: `Series`,
      comment: "Column heading, singular. A series is a run of lights to repeat in Simon.",
    }),
    pace: t({
      message: `Series repeated`,
      comment: "Title of a chart, plural. A series is a run of lights to repeat in Simon.",
    }),
    times: t({ message: `Time for each series`, comment: "A series is a run of lights to repeat in Simon" }),
    typing: {
      each: t({ message: `Pressing`, comment: "The time spent pressing Simon’s pads" }),
      all: t({ message: `All pressing`, comment: "The total time spent pressing Simon’s pads" }),
    },
    usual: t({
      message: `A usual pad`,
      comment: "Label of the time that a typical press of one of Simon’s pads took",
    }),
    slow: t({
      message: `Slowest series`,
      comment: "Plural. A series is a run of lights to repeat in Simon.",
    }),
    all: t({ message: `Every series`, comment: "A series is a run of lights to repeat in Simon" }),
  };
}

export function labelsFor(analysis: Analysis): Labels {
  return isOfSeries(analysis) ? seriesLabels() : questionLabels();
}
