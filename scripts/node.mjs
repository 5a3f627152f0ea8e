// Finds a Node that can run the project, or puts one in .node/.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { npm } from "./set-up.mjs";

/**
 * Astro needs 22.23.4, and Vitest doesn't run on 23.
 * @param {string} version
 * @returns {boolean}
 */
export function isNewEnough(version) {
  const [major = 0, minor = 0, patch = 0] = version.replace(/^v/, "").split(".").map(Number);
  return major >= 24 || (major === 22 && (minor > 23 || (minor === 23 && patch >= 4)));
}

/**
 * @param {string} root
 * @returns {string | undefined}
 */
export function findNode(root) {
  // Some distributions build Node without its TypeScript support.
  if (isNewEnough(process.version) && process.features.typescript) return process.execPath;
  return ["bin/node", "node.exe", "node_modules/node/bin/node", "node_modules/node/bin/node.exe"]
    .map((place) => join(root, ".node", place))
    .find((node) => existsSync(node) && isNewEnough(spawnSync(node, ["--version"], { encoding: "utf8" }).stdout ?? ""));
}

/**
 * @param {string} root
 * @returns {string}
 */
export function installNode(root) {
  console.error(`Node ${process.version} can't run Judgecall, so Node 24 is being put in .node/ (only this once).`);
  const folder = join(root, ".node");
  for (const install of [fromCondaForge, fromNpm]) {
    rmSync(folder, { recursive: true, force: true });
    const node = install(folder) && findNode(root);
    if (node) return node;
  }
  rmSync(folder, { recursive: true, force: true });
  throw new Error("Node 24 could not be downloaded. Check your connection, or install it from https://nodejs.org.");
}

/**
 * @param {string} folder
 * @returns {boolean} False too where there is no micromamba.
 */
function fromCondaForge(folder) {
  const words = ["create", "--yes", "--quiet", "--prefix", folder, "--override-channels", "-c", "conda-forge"];
  // micromamba keeps downloads and a list of environments in the home folder, so it gets one beside the project's caches.
  const HOME = join(folder, "../.cache/conda");
  mkdirSync(HOME, { recursive: true });
  const settings = [".condarc", ".mambarc"].map((name) => join(homedir(), name)).filter((file) => existsSync(file));
  const own = settings.length > 0 ? ["--rc-file", ...settings] : [];
  const env = { ...process.env, HOME, MAMBA_ROOT_PREFIX: HOME, XDG_CACHE_HOME: HOME };
  return spawnSync("micromamba", [...words, "nodejs=24", ...own], { env, stdio: ["ignore", 2, 2] }).status === 0;
}

/**
 * @param {string} folder
 * @returns {boolean}
 */
function fromNpm(folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, allowScripts: { node: true } }));
  return npm(process.execPath, folder, ["install", "--prefix", ".", "node@24"]);
}
