import type { ClipboardEvent, ComponentProps, KeyboardEvent, ReactNode } from "react";
import { isTouchScreen } from "./touch-screen.ts";

interface PromptBoxProps extends ComponentProps<"textarea"> {
  /** Gets the files that are pasted into it. */
  onFiles: (files: File[]) => void;
}

/** Enter submits its form, except on a touch screen, whose keyboard has no Shift+Enter. */
export function PromptBox({ onFiles, ...rest }: PromptBoxProps): ReactNode {
  const takeFiles = (event: ClipboardEvent): void => {
    const { files } = event.clipboardData;
    if (files.length === 0 || isCopiedText(event.clipboardData)) return;
    event.preventDefault();
    onFiles([...files]);
  };
  return <textarea className="prompt-box" rows={2} onKeyDown={submitOnEnter} onPaste={takeFiles} {...rest} />;
}

/** Office programs put a picture of the selection on the clipboard, beside its text. */
function isCopiedText({ types }: DataTransfer): boolean {
  return types.includes("text/plain") && types.includes("text/html");
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing || isTouchScreen()) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}
