/** Searches an index on disk, for tests and benchmarks. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { IndexFiles, PagefindModule } from "../query/files.ts";

let imports = 0;

export function filesIn(folder: string): IndexFiles {
  return {
    read: async (path) => new Uint8Array(await readFile(join(folder, path))),
    async importPagefind(path: string): Promise<PagefindModule> {
      // The module has state, so each search gets a copy of its own.
      const script = `${await readFile(join(folder, path), "utf8")}\n// ${imports++}`;
      return import(/* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(script).toString("base64")}`);
    },
  };
}
