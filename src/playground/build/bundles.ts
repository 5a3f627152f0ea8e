/** Bundles that Astro's own build must not see: classic scripts for the sandbox, and Monaco with its styles. */
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, type InlineConfig, type Rolldown } from "vite";
import { oldestBrowsers } from "../../library/oldest-browsers.ts";
import { hashOf } from "./hash.ts";

const SHARED: InlineConfig = {
  configFile: false,
  envDir: false,
  publicDir: false,
  logLevel: "error",
  plugins: [oldestBrowsers()],
};

/** One script that leaves the entry's exports in `var bundle`. */
export async function bundleClassic(root: string, entry: string, alias: Record<string, string> = {}): Promise<string> {
  const result = await build({
    ...SHARED,
    root,
    resolve: { alias },
    build: {
      write: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: join(root, entry),
        preserveEntrySignatures: "strict",
        output: { format: "iife", name: "bundle", strict: true },
      },
    },
  });
  return (result as Rolldown.RolldownOutput).output[0].code;
}

/** The editor's files, by name. Monaco is slow to bundle and seldom changes, so they are kept in .cache. */
export async function bundleEditor(root: string): Promise<{ hash: string; files: Map<string, Uint8Array> }> {
  const sources = [
    "editor/monaco.ts",
    "editor/completions.ts",
    "editor/typing.ts",
    "build/bundles.ts",
    "../library/oldest-browsers.ts",
  ];
  const inputs = [...sources.map((file) => `src/playground/${file}`), "node_modules/monaco-editor/package.json"];
  const hash = hashOf(...inputs.map((file) => readFileSync(join(root, file))));
  const folder = join(root, ".cache", `editor-${hash}`);
  if (!existsSync(folder)) await writeEditor(root, folder);
  return { hash, files: new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])) };
}

async function writeEditor(root: string, folder: string): Promise<void> {
  mkdirSync(join(root, ".cache"), { recursive: true });
  const outDir = mkdtempSync(`${folder}-`);
  const names = { entryFileNames: "[name].js", assetFileNames: "[name][extname]", codeSplitting: false };
  try {
    await build({
      ...SHARED,
      root,
      base: "./",
      worker: { format: "es", rolldownOptions: { output: names } },
      build: {
        outDir,
        assetsDir: "",
        cssCodeSplit: false,
        modulePreload: false,
        reportCompressedSize: false,
        rolldownOptions: {
          input: { editor: join(root, "src/playground/editor/monaco.ts") },
          preserveEntrySignatures: "strict",
          output: { ...names, assetFileNames: "editor[extname]" },
        },
      },
    });
    // Another build may have finished the same work meanwhile.
    if (!existsSync(folder)) renameSync(outDir, folder);
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}
