import { useCallback, useSyncExternalStore } from "react";
import type { BehaviorSubject } from "rxjs";

/** The subject's present value. If the subject fails, this throws, so that an error boundary hears of it. */
export function useLatest<Value>(subject: BehaviorSubject<Value>): Value {
  const subscribe = useCallback(
    (changed: () => void) => {
      const subscription = subject.subscribe({ next: changed, error: changed });
      return () => subscription.unsubscribe();
    },
    [subject],
  );
  return useSyncExternalStore(subscribe, () => subject.getValue());
}
