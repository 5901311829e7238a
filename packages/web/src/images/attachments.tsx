import { ImagePlus, X } from "lucide-react";
import { type DOMAttributes, type ReactNode, useRef } from "react";
import { IconButton } from "../ui/controls.tsx";
import { type Attachments, IMAGE_TYPES } from "./use-attachments.ts";

export function AttachButton({ to: { add, isReading }, disabled }: { to: Attachments; disabled?: boolean }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton
        icon={ImagePlus}
        label="Attach an image"
        disabled={disabled}
        pending={isReading}
        onClick={() => picker.current?.click()}
      />
      <input
        ref={picker}
        type="file"
        accept={IMAGE_TYPES.join()}
        multiple
        hidden
        onChange={({ target }) => {
          add([...(target.files ?? [])]);
          // Or the same file could not be picked again.
          target.value = "";
        }}
      />
    </>
  );
}

/** Makes an element take dropped files, which the browser would otherwise open in place of the page. */
export function dropZone({ add }: Attachments): Pick<DOMAttributes<HTMLElement>, "onDragOver" | "onDrop"> {
  return {
    onDragOver(event) {
      if (event.dataTransfer.types.includes("Files")) event.preventDefault();
    },
    onDrop(event) {
      const { files } = event.dataTransfer;
      if (files.length === 0) return;
      event.preventDefault();
      add([...files]);
    },
  };
}

export function AttachedImages({ of: { images, remove } }: { of: Attachments }): ReactNode {
  if (images.length === 0) return null;
  return (
    <ul className="images" aria-label="Attached images">
      {images.map(({ name, url }, index) => (
        <li key={index} className="attached">
          <img className="thumbnail" src={url} alt={name} title={name} />
          <IconButton icon={X} label={`Remove ${name}`} onClick={() => remove(index)} />
        </li>
      ))}
    </ul>
  );
}
