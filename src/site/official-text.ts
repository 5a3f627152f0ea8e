import { loadReference } from "../reference/load.ts";
import { perLibrary } from "./per-library.ts";

/** Whether both the rules and the cards have been synced. */
export const hasOfficialText = perLibrary((): boolean => {
  const reference = loadReference();
  return reference.edition !== undefined && reference.cards.length > 0;
});
