import { useCallback, useState, type RefCallback } from "react";

/** An element's height in pixels, and the ref to measure it by. */
export function useHeight(): readonly [number, RefCallback<HTMLElement>] {
  const [height, setHeight] = useState(0);
  const ref = useCallback((element: HTMLElement) => {
    const measure = (): void => setHeight(element.getBoundingClientRect().height);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [height, ref];
}
