import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { IconButton } from "./controls.tsx";

interface DialogProps {
  title: string;
  size?: "medium" | "wide";
  onClose: () => void;
  children: ReactNode;
}

/** Modal for as long as it is rendered. It focuses the element marked `data-autofocus`, and gives focus back. */
export function Dialog({ title, size, onClose, children }: DialogProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => dialog?.close();
  }, []);

  return createPortal(
    <dialog
      ref={element}
      className="dialog"
      data-size={size}
      aria-labelledby={titleId}
      // React also passes up the closing of a dialog that was opened from this one.
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      // The second half of a double click on the opener lands on the backdrop.
      onMouseDown={({ target, currentTarget, detail }) => target === currentTarget && detail < 2 && onClose()}
      // React passes events up through a portal, where a form around the opener would take them for its own.
      onSubmit={(event) => event.stopPropagation()}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="dialog-body">{children}</div>
    </dialog>,
    document.body,
  );
}
