import { type RefObject, useCallback, useLayoutEffect, useRef, useState } from "react";

const WINDOW = 60;
const AT_END_PX = 40;
const NEAR_START_PX = 400;

interface Tail {
  scroller: RefObject<HTMLDivElement | null>;
  /** The first item to render. */
  start: number;
  isFollowing: boolean;
  onScroll: () => void;
  showEarlier: () => void;
  follow: () => void;
  /** Stops following, until the end is in view again. */
  stay: () => void;
}

/** Renders only the last items of a list and stays at its end, until the reader scrolls up for earlier ones. */
export function useTail(length: number): Tail {
  const scroller = useRef<HTMLDivElement>(null);
  /** Set while the reader is away from the end, so that nothing above them is dropped. */
  const [heldStart, setHeldStart] = useState<number>();
  const reader = useRef<{ follows: boolean; top: number; fromEnd?: number }>({ follows: true, top: 0 });
  // It moves a whole window at a time, because dropping an item makes the browser lay out all the others.
  const start = heldStart ?? Math.max(0, Math.floor(length / WINDOW - 1) * WINDOW);

  const follow = useCallback(() => {
    const element = scroller.current as HTMLElement;
    element.scrollTop = element.scrollHeight;
    reader.current = { follows: true, top: element.scrollTop };
    setHeldStart(undefined);
  }, []);

  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => (reader.current.follows || distanceToEnd(element) <= 1) && follow());
    for (const watched of [element, ...element.children]) observer.observe(watched);
    return () => observer.disconnect();
  }, [follow]);

  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const { fromEnd } = reader.current;
    if (fromEnd !== undefined) element.scrollTop = element.scrollHeight - fromEnd;
    reader.current.fromEnd = undefined;
  }, [start]);

  function hold(at: number): void {
    reader.current.follows = false;
    setHeldStart(at);
  }

  function showEarlier(): void {
    const { scrollHeight, scrollTop } = scroller.current as HTMLElement;
    reader.current.fromEnd = scrollHeight - scrollTop;
    hold(Math.max(0, start - WINDOW));
  }

  function onScroll(): void {
    const element = scroller.current as HTMLElement;
    const { scrollTop } = element;
    const wentUp = scrollTop < reader.current.top;
    const toEnd = distanceToEnd(element);
    reader.current.top = scrollTop;
    // Content that shrinks also moves the view up, but leaves it at the end.
    if (wentUp && toEnd > 1) return scrollTop < NEAR_START_PX && start > 0 ? showEarlier() : hold(start);
    if (!wentUp && toEnd < AT_END_PX && !reader.current.follows) follow();
  }

  return {
    scroller,
    start,
    isFollowing: heldStart === undefined,
    onScroll,
    showEarlier,
    follow,
    stay: () => hold(start),
  };
}

function distanceToEnd({ scrollHeight, scrollTop, clientHeight }: Element): number {
  return scrollHeight - scrollTop - clientHeight;
}
