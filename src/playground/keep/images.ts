/** Whether the reader wants Scryfall's images of cards, on every page. The setting is "on" under "judgecall:images". */
const KEY = "judgecall:images";

/** Sent to the window when the setting changes. */
export const IMAGES_CHANGED = "imageschange";

/** Holds the setting for this page where storage is off. */
let chosen: boolean | undefined;

export function wantsImages(): boolean {
  try {
    return chosen ?? localStorage.getItem(KEY) === "on";
  } catch {
    return false;
  }
}

export function setWantsImages(wanted: boolean): void {
  chosen = wanted;
  try {
    if (wanted) localStorage.setItem(KEY, "on");
    else localStorage.removeItem(KEY);
  } catch {}
  dispatchEvent(new Event(IMAGES_CHANGED));
}
