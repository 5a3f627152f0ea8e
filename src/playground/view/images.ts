/** Scryfall's images, for readers who have turned them on. Until then nothing is requested. */
import { useEffect, useState } from "preact/hooks";
import { imageOf } from "../downloads/cards.ts";
import { withFiles } from "../downloads/files.ts";
import { IMAGES_CHANGED, wantsImages } from "../keep/images.ts";

/** False at first, as the build drew it. */
export function useWantsImages(): boolean {
  const [isWanted, setWanted] = useState(false);
  useEffect(() => {
    const follow = (): void => setWanted(wantsImages());
    follow();
    addEventListener(IMAGES_CHANGED, follow);
    return (): void => removeEventListener(IMAGES_CHANGED, follow);
  }, []);
  return isWanted;
}

/** The image's address once it is known. A card without one keeps its plain frame. */
export function useImage(name: string | undefined): string | undefined {
  const isWanted = useWantsImages();
  const [found, setFound] = useState<{ name: string; address: string | undefined }>();
  useEffect(() => {
    if (!isWanted || !name) return;
    withFiles((files) => imageOf(name, files))
      .catch(() => undefined)
      .then((address) => setFound({ name, address }));
  }, [isWanted, name]);
  return isWanted && found?.name === name && found?.address?.startsWith("https://") ? found.address : undefined;
}
