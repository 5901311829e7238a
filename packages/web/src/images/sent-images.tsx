import type { ImageRef } from "@aos/protocol/browser";
import { type ReactNode, useState } from "react";
import { useOperation } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";

export function SentImages({ sessionId, images }: { sessionId: string; images: ImageRef[] }): ReactNode {
  return (
    <ul className="images">
      {images.map((image, index) => (
        <li key={index}>
          <SentImage sessionId={sessionId} {...image} />
        </li>
      ))}
    </ul>
  );
}

function SentImage({ sessionId, imageId, name }: ImageRef & { sessionId: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  // An img element cannot send the token, so the picture comes as any other answer does.
  const { data: image } = useOperation("sessions.image", { sessionId, imageId }, { staleTime: "static" });
  if (!image) return <small>{name}</small>;
  const url = `data:${image.mimeType};base64,${image.data}`;
  return (
    <>
      <button type="button" title={name} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <img className="thumbnail" src={url} alt={name} />
      </button>
      {isOpen && (
        <Dialog title={name} size="wide" onClose={() => setIsOpen(false)}>
          <img className="full-image" src={url} alt={name} />
        </Dialog>
      )}
    </>
  );
}
