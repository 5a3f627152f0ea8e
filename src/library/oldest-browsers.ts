/** The oldest browsers that the site works in, and what the build does for them. docs/deploying.md says why. */
import { fileURLToPath } from "node:url";
import type { EnvironmentOptions, Plugin, UserConfig } from "vite";

export const OLDEST_BROWSERS = { safari: "16.4", ios: "16.4", chrome: "111", edge: "111", firefox: "121" } as const;

/** Built-ins that those browsers lack, each with the module and export that the build puts in its place. */
export const STAND_INS: Readonly<Record<string, [module: string, name: string]>> = {
  "Map.groupBy": [fileURLToPath(new URL("./group-by.ts", import.meta.url)), "groupBy"],
};

/** Has Vite rewrite newer syntax and styles, and use the stand-ins, in pages' scripts and in workers. */
export function oldestBrowsers(): Plugin {
  const target = Object.entries(OLDEST_BROWSERS).map(([browser, version]): string => browser + version);
  const transform = { inject: STAND_INS };
  return {
    name: "judgecall:oldest-browsers",
    apply: "build",
    // Astro bundles the styles with the server's code, so their target is set for every environment.
    config: (): UserConfig => ({ build: { cssTarget: target }, worker: { rolldownOptions: { transform } } }),
    configEnvironment: (name: string): EnvironmentOptions | undefined =>
      name === "client" ? { build: { target, rolldownOptions: { transform } } } : undefined,
  };
}
