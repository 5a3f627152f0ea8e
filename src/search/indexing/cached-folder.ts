/** Writes a folder of the index into the cache, unless the same content is there already. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import project from "../../../package.json" with { type: "json" };
import { FORMAT } from "../format.ts";

export interface CachedFolder {
  /** Named after its content. */
  readonly folder: string;
  /** The folder in the cache that holds it, and anything that isn't deployed. */
  readonly home: string;
}

const KEPT_IN_CACHE = 6;

function prune(cache: string, name: string): void {
  const used = (home: string): number => statSync(home, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const homes = readdirSync(cache)
    .filter((folder) => folder.startsWith(`${name}-`))
    .map((folder) => join(cache, folder))
    .sort((a, b) => used(b) - used(a));
  for (const home of homes.slice(KEPT_IN_CACHE)) rmSync(home, { recursive: true, force: true });
}

/** Fills a draft and then renames it, so that an interrupted or simultaneous build never leaves half a folder. */
async function fillOnce(home: string, fill: (draft: string) => Promise<void> | void): Promise<void> {
  if (existsSync(home)) return utimesSync(home, new Date(), new Date());
  mkdirSync(dirname(home), { recursive: true });
  const draft = mkdtempSync(`${home}-draft-`);
  try {
    await fill(draft);
    renameSync(draft, home);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (!existsSync(home)) throw error;
  }
}

/** `contents` is all that `fill` writes the folder from. */
export async function cachedFolder(
  cache: string,
  name: string,
  contents: readonly string[],
  fill: (draft: CachedFolder) => Promise<void> | void,
): Promise<CachedFolder> {
  const hash = createHash("sha256").update(`${FORMAT} ${project.dependencies.pagefind}`);
  for (const text of contents) hash.update(text);
  const folder = `${name}-${hash.digest("hex").slice(0, 12)}`;
  const home = join(cache, folder);
  await fillOnce(home, (draft) => fill({ folder, home: draft }));
  prune(cache, name);
  return { folder, home };
}
