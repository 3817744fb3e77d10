import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Matches --row in base.css. */
const ROW_HEIGHT = 28;
const SPARE_ROWS = 8;

interface Rows {
  /** The rows to draw. */
  from: number;
  to: number;
  /** Pads the drawn rows to the height of all of them. */
  style: { paddingTop: string; height: string };
}

/** Draws only the rows of a long list that are in view, and scrolls to the `current` one when it changes. */
export function useVirtualRows(
  scroller: RefObject<HTMLElement | null>,
  length: number,
  current: number,
): Rows {
  const [view, setView] = useState({ top: 0, height: 0 });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = (): void => setView({ top: element.scrollTop, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || current < 0) return;
    const lowest = (current + 2) * ROW_HEIGHT - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, lowest), (current - 1) * ROW_HEIGHT);
    setView({ top: element.scrollTop, height: element.clientHeight });
  }, [current]);
  const from = Math.max(Math.min(Math.floor(view.top / ROW_HEIGHT), length) - SPARE_ROWS, 0);
  const to = Math.min(from + Math.ceil(view.height / ROW_HEIGHT) + 2 * SPARE_ROWS, length);
  return {
    from,
    to,
    style: { paddingTop: `${from * ROW_HEIGHT}px`, height: `${length * ROW_HEIGHT}px` },
  };
}
