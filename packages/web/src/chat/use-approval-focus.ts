import { type RefObject, useEffect, useRef } from "react";
import type { Item } from "../timeline/item.ts";
import { isTouchScreen } from "../ui/touch-screen.ts";

/**
 * An answered approval takes its buttons, and the focus, with it. The focus then goes to the next approval, else to the
 * message box, and on from there to a later approval until the user has written something. It is the card that gets it,
 * so that one Enter too many allows nothing.
 */
export function useApprovalFocus(chat: RefObject<HTMLElement | null>, items: Item[]): void {
  const isAnswering = useRef(false);

  useEffect(() => {
    const stopped = new AbortController();
    const note = ({ target }: Event): void => {
      isAnswering.current = (target as Element).closest("[data-approval]") !== null;
    };
    for (const type of ["click", "input"]) addEventListener(type, note, { signal: stopped.signal });
    return () => stopped.abort();
  }, []);

  useEffect(() => {
    if (!isAnswering.current) return;
    const box = document.querySelector<HTMLTextAreaElement>(".prompt-box:enabled");
    // On a touch screen, the message box would bring up the keyboard.
    const fallback = (!isTouchScreen() && box) || chat.current;
    const { activeElement, body } = document;
    if (activeElement !== body && activeElement !== fallback) return;
    (chat.current?.querySelector<HTMLElement>("[data-approval]") ?? fallback)?.focus({ preventScroll: true });
  }, [chat, items]);
}
