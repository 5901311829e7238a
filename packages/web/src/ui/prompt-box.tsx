import { type ComponentProps, type KeyboardEvent, type ReactNode, useState } from "react";

/** Enter submits its form, except on a touch screen, whose keyboard has no Shift+Enter. */
export function PromptBox(props: ComponentProps<"textarea">): ReactNode {
  return <textarea className="prompt-box" rows={2} onKeyDown={submitOnEnter} {...props} />;
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  if (matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** Text that outlasts a reload, or a visit to another page. */
export function useDraft(name: string): [string, (text: string) => void] {
  const key = `aos.draft.${name}`;
  const [draft, setDraft] = useState(() => sessionStorage.getItem(key) ?? "");
  const change = (text: string): void => {
    setDraft(text);
    if (text) sessionStorage.setItem(key, text);
    else sessionStorage.removeItem(key);
  };
  return [draft, change];
}
