// Node doesn't run TypeScript from inside node_modules, and a build writes caches beside its source. So the commands of an
// installed package run in a copy of it, in .judgecall/ under the user's folder.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Written last, so a copy that was cut short lacks it. */
const STAMP = ".copied-from";

/**
 * prepare.mjs gives each packing of the project its own id.
 * @param {string} source
 * @returns {string}
 */
function stampOf(source) {
  return `${source}\n${readFileSync(join(source, "lib/packed.txt"), "utf8")}`;
}

/**
 * @param {string} source The installed package's folder.
 * @param {string} copy
 * @returns {boolean}
 */
export function isCopied(source, copy) {
  return existsSync(join(copy, STAMP)) && readFileSync(join(copy, STAMP), "utf8") === stampOf(source);
}

/**
 * Links each dependency to wherever the package manager put it.
 * @param {string} source
 * @param {string} copy
 * @param {string[]} names
 * @returns {void}
 */
function linkDependencies(source, copy, names) {
  const { resolve } = createRequire(join(source, "package.json"));
  for (const name of names) {
    const installed = (resolve.paths(name) ?? []).map((folder) => join(folder, name)).find(existsSync);
    if (!installed)
      throw new Error(`Judgecall needs the package ${name}, which is missing. Run \`npm install\` again.`);
    const link = join(copy, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(installed, link, "junction");
  }
}

/**
 * Replaces an earlier copy, but keeps the Node that was put in it.
 * @param {string} source
 * @param {string} copy
 * @returns {void}
 */
export function makeCopy(source, copy) {
  /** @type {{ files: string[], dependencies: Record<string, string> }} */
  const { files, dependencies } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  const parts = ["package.json", ...files.filter((part) => !/^(docs|lib)\b/.test(part))];
  for (const old of [STAMP, ".cache/runs", "node_modules", ...parts]) {
    rmSync(join(copy, old), { recursive: true, force: true });
  }
  for (const part of parts) cpSync(join(source, part), join(copy, part), { recursive: true });
  linkDependencies(source, copy, Object.keys(dependencies));
  writeFileSync(join(copy, ".gitignore"), "*\n");
  writeFileSync(join(copy, STAMP), stampOf(source));
}
