/** Finds, in Vite's bundles, the files that layouts/Page.astro gives every page. Their names hold a hash. */
import type { Rolldown } from "vite";
import { withBase } from "../../markup/href.ts";
import type { Assets } from "../../views/shell/Document.tsx";

type Output = Rolldown.OutputAsset | Rolldown.OutputChunk;

const LAYOUT = "src/layouts/Page.astro";

/** `outputs` are those of the pages' bundle and of the browser's together. */
export function layoutAssets(outputs: readonly Output[], base: string): Assets {
  const chunks = outputs.filter((output: Output): output is Rolldown.OutputChunk => output.type === "chunk");
  const layout = chunks.find(({ moduleIds }: Rolldown.OutputChunk): boolean =>
    moduleIds.some((id: string): boolean => id.endsWith(LAYOUT)),
  );
  const isImportedByUrl = (source: string): boolean =>
    layout?.moduleIds.some((id: string): boolean => id.endsWith(`${source.replace(/^(\.\.\/)+/, "")}?url`)) ?? false;
  const isFont = (output: Output): boolean => output.type === "asset" && output.originalFileNames.some(isImportedByUrl);
  const isScript = (chunk: Rolldown.OutputChunk): boolean =>
    chunk.isEntry && Boolean(chunk.facadeModuleId?.includes(`${LAYOUT}?`));
  const nameOf = ({ fileName }: Output): string => fileName;

  function addresses(kind: keyof Assets, names: Iterable<string>): string[] {
    const found = [...new Set(names)].map((name: string): string => withBase(base, `/${name}`));
    if (found.length === 0) throw new Error(`The bundles have no ${kind} of ${LAYOUT}, and the card pages need them.`);
    return found;
  }
  return {
    fonts: addresses("fonts", outputs.filter(isFont).map(nameOf).sort()),
    styles: addresses("styles", layout?.viteMetadata?.importedCss ?? []),
    scripts: addresses("scripts", chunks.filter(isScript).map(nameOf).sort()),
  };
}
