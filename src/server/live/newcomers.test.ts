import { expect, test } from "vitest";
import { packed } from "../../api/evidence.ts";
import { NO_EVIDENCE } from "../../core/attempt.ts";
import { placesAfter } from "./newcomers.ts";

const runWith = (result) => ({ evidence: packed({ ...NO_EVIDENCE, steps: [result] }) });

test("a paper's questions do not say where a pupil is on a path", () => {
  const paper = runWith({ step: "times-7", kind: "tested", isMissed: true });
  const tried = runWith({ step: "carry", kind: "played", stars: 0, isStruggle: false });
  expect(placesAfter([paper])).toEqual({});
  expect(Object.values(placesAfter([paper, tried]))).toEqual(["carry"]);
});
