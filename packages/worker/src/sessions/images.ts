// Pictures that come with a message. The database holds their bytes, and events only name them.
import { hash } from "node:crypto";
import { type AttachedImage, type ImageRef, modelName, Refusal, type SentImages } from "@aos/protocol";
import type { Store, StoredImage } from "../store/store.ts";
import type { Plan } from "./plan.ts";

/** The formats that every vendor takes, by how their files begin. */
const SIGNATURES = {
  "image/png": /^\x89PNG/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a/,
  "image/webp": /^RIFF.{4}WEBP/s,
};
const SIGNATURE_BYTES = 12;

type CheckedImage = StoredImage & { name: string };

/** Refuses what is not a picture, and any picture for a model that would not see it. */
export function checkImages(images: SentImages = [], plan: Plan | undefined): CheckedImage[] {
  if (images.length > 0 && plan && !plan.model.vision) {
    throw new Refusal(`Nothing was sent: ${readsNoImages(plan.model)}`, "invalid", "images");
  }
  return images.map(({ name, data }) => {
    const bytes = Buffer.from(data, "base64");
    const start = bytes.toString("latin1", 0, SIGNATURE_BYTES);
    const [mimeType] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
    if (!mimeType) throw new Refusal(`${name} is not a PNG, JPEG, GIF or WebP image.`, "invalid", "images");
    return { name, mimeType, bytes };
  });
}

export function readsNoImages(model: Plan["model"]): string {
  const name = modelName(model);
  return `${name} reads no images. If it can, say so with: aos models set ${name} --vision`;
}

export function storeImages(store: Store, sessionId: string, images: CheckedImage[]): ImageRef[] | undefined {
  if (images.length === 0) return undefined;
  return images.map((image) => {
    const imageId = hash("sha256", image.bytes).slice(0, 16);
    store.saveImage(sessionId, imageId, image);
    return { imageId, name: image.name };
  });
}

export function loadImage(store: Store, sessionId: string, imageId: string): Omit<AttachedImage, "name"> {
  const image = store.image(sessionId, imageId);
  if (!image) throw new Refusal(`Session ${sessionId} has no image "${imageId}".`, "not_found", "imageId");
  return { mimeType: image.mimeType, data: Buffer.from(image.bytes).toString("base64") };
}
