import * as z from "zod";
import { MAX_IMAGE_MEGABYTES, MAX_IMAGES } from "./image-limits.ts";

const MAX_BASE64_CHARACTERS = Math.ceil((MAX_IMAGE_MEGABYTES * 1e6 * 4) / 3);

const name = z.string().trim().min(1).max(255);

/** Pictures as a caller gives them with a message. `data` is the file in base64. */
export const SentImages = z
  .array(z.strictObject({ name, data: z.string() }))
  .max(MAX_IMAGES, `A message takes at most ${MAX_IMAGES} images.`)
  .refine(
    (images) => images.reduce((sum, { data }) => sum + data.length, 0) <= MAX_BASE64_CHARACTERS,
    `A message's images may have ${MAX_IMAGE_MEGABYTES} MB together.`,
  );
export type SentImages = z.infer<typeof SentImages>;

/** A picture that came with a message. `sessions.image` gives its content. */
export const ImageRef = z.object({ imageId: z.string(), name });
export type ImageRef = z.infer<typeof ImageRef>;
