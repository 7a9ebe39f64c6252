import { useEffect, useState } from "react";
import { startWith, switchMap } from "rxjs";
import { changed$ } from "./database.ts";

/** The answer to a query, asked again after every write in any tab. The query must keep its identity. */
export function useStored<Value>(query: () => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    const subscription = changed$.pipe(startWith(undefined), switchMap(query)).subscribe({
      next: setValue,
      // Thrown while rendering, so that the crash guard hears of it.
      error: (error: unknown) =>
        setValue(() => {
          throw error;
        }),
    });
    return () => subscription.unsubscribe();
  }, [query]);
  return value;
}
