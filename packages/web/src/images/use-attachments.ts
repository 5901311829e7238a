import { MAX_IMAGE_MEGABYTES, MAX_IMAGES, type SentImages } from "@aos/protocol/browser";
import { useMutation } from "@tanstack/react-query";
import { useDraft } from "../ui/use-draft.ts";

export const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

interface Attachment {
  name: string;
  /** The whole file, as a data: URL. */
  url: string;
  size: number;
}

export interface Attachments {
  images: Attachment[];
  /** Why the latest files were not added. */
  error: Error | null;
  isReading: boolean;
  add: (files: File[]) => void;
  remove: (index: number) => void;
  clear: () => void;
  /** As the worker takes them. */
  toSend: () => SentImages | undefined;
}

/** The pictures of a message that is being written. They are kept apart from its text, which must always fit. */
export function useAttachments(draftName: string): Attachments {
  const draft = useDraft<{ images: Attachment[] }>(`${draftName}.images`, { images: [] });
  const { images } = draft.value;
  const adding = useMutation({
    mutationFn(files: File[]) {
      refuseUnfit(files, images);
      return Promise.all(files.map(read));
    },
    onSuccess: (added) => draft.change((now) => ({ images: [...now.images, ...added] })),
  });
  return {
    images,
    error: adding.error,
    isReading: adding.isPending,
    add: adding.mutate,
    remove(index) {
      adding.reset();
      draft.change({ images: images.toSpliced(index, 1) });
    },
    clear() {
      adding.reset();
      draft.clear();
    },
    toSend: () =>
      images.length > 0 ? images.map(({ name, url }) => ({ name, data: url.slice(url.indexOf(",") + 1) })) : undefined,
  };
}

/** The worker checks all this too, but a file of any size would have to be read and sent first. */
function refuseUnfit(files: File[], present: Attachment[]): void {
  const other = files.find(({ type }) => !IMAGE_TYPES.includes(type));
  if (other)
    throw new Error(`${other.name} is not a PNG, JPEG, GIF or WebP image. Name a project's file with @ instead.`);
  const all = [...present, ...files];
  if (all.length > MAX_IMAGES || all.reduce((sum, { size }) => sum + size, 0) > MAX_IMAGE_MEGABYTES * 1e6) {
    throw new Error(`A message takes at most ${MAX_IMAGES} images, of ${MAX_IMAGE_MEGABYTES} MB together.`);
  }
}

function read(file: File): Promise<Attachment> {
  const { name, size } = file;
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve({ name, size, url: reader.result as string }));
    reader.addEventListener("error", () => reject(new Error(`${name} could not be read.`)));
    reader.readAsDataURL(file);
  });
}
