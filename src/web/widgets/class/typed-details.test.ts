import { expect, test, vi } from "vitest";

const { $patch } = vi.hoisted(() => ({ $patch: vi.fn() }));
vi.mock("../../storage/class/teacher-api.ts", () => ({ pupilApi: { $patch } }));
vi.mock("../../storage/class/client.ts", () => ({ ask: async () => ({ ok: true }) }));
const { saveExtraTimes } = await import("./typed-details.ts");

test.each([
  [undefined, ["eli", "fay"]],
  [["eli"], ["eli"]],
])("extra time is saved only for those who get the work: %j", async (pupils, saved) => {
  $patch.mockClear();
  const group = { id: "owls", pupils: [{ id: "eli" }, { id: "fay" }, { id: "gus" }] };
  await saveExtraTimes({ pupils, extraTimes: { eli: 2, fay: 10 } }, group);
  expect($patch.mock.calls.map(([{ param }]) => param.pupil)).toEqual(saved);
});
