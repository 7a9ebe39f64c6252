import type { Learner } from "../../../learning/learner.ts";
import { learnerOf, longFolds$ } from "../../storage/learners.ts";

/** For a page that cannot be made without the learner. The old page stays meanwhile, so a long wait is shown over it. */
export async function learnerBeforePage(profile: string): Promise<Learner> {
  let banner: Promise<() => void> | undefined;
  const watching = longFolds$.subscribe((shares) => {
    if (shares[profile] !== undefined)
      banner ??= import("./banner.tsx").then(({ showBanner }) => showBanner());
  });
  function stop(): void {
    removeEventListener("hashchange", stop);
    watching.unsubscribe();
    banner?.then((hide) => hide()).catch(() => undefined);
    banner = undefined;
  }
  addEventListener("hashchange", stop);
  return learnerOf(profile).finally(stop);
}
