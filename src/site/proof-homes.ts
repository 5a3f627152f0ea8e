import type { Library, Page } from "../library/model.ts";
import { perLibrary } from "./per-library.ts";

/** For each scenario, the first page that shows it. Rulings come before guides. */
export const homesOfProofs = perLibrary(({ pages }: Library): ReadonlyMap<string, Page> => {
  const homes = new Map<string, Page>();
  for (const page of pages) for (const id of page.scenarios) if (!homes.has(id)) homes.set(id, page);
  return homes;
});
