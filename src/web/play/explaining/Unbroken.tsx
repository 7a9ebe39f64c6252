import type { ReactNode } from "react";

const ON_ONE_LINE = { whiteSpace: "nowrap" } as const;

/** A sum or a row of bits within a sentence. A line may end before or after it, but not inside it. */
export function Unbroken({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <span dir="ltr" style={ON_ONE_LINE}>
      {children}
    </span>
  );
}
