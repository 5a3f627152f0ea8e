/** Stands in for Sucrase in the runner's bundle. The real one is sent only when a script has types or a syntax error. */
import type * as Sucrase from "sucrase";

export const sucrase: { loaded?: Pick<typeof Sucrase, "transform">; isMissed: boolean } = { isMissed: false };

export function transform(source: string, options: Sucrase.Options): Sucrase.TransformResult {
  if (sucrase.loaded) return sucrase.loaded.transform(source, options);
  sucrase.isMissed = true;
  throw new Error("Sucrase hasn't been sent yet.");
}
