// Keeps node_modules in step with package-lock.json.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { npm } from "./set-up.mjs";

/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }} Package */

/** Lists the optional packages that npm left out even under the right Node, so that it isn't asked again. */
const EXCUSED = "node_modules/.judgecall-excused.json";
/** npm writes this last, so an installation that was cut short lacks it. */
const FINISHED = "node_modules/.package-lock.json";

/**
 * Compares contents, not dates: switching branches touches the lock file without changing it.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  if (!existsSync(join(root, FINISHED))) return false;
  const excused = /** @type {string[]} */ (readJson(join(root, EXCUSED)) ?? []);
  return missingPackages(root).every((name) => excused.includes(name));
}

/**
 * @param {string} root
 * @param {string} node
 * @returns {void}
 */
export function installDependencies(root, node) {
  console.error("Installing the dependencies.");
  // Mending in place spares a dev server that is running from node_modules.
  const command = existsSync(join(root, FINISHED)) ? ["install", "--no-save"] : ["ci"];
  if (!npm(node, root, [...command, "--include=dev", "--include=optional"])) {
    throw new Error("npm could not install the dependencies; its reason is above. Mend that and run this again.");
  }
  writeFileSync(join(root, EXCUSED), JSON.stringify(missingPackages(root)));
}

/**
 * @param {string} root
 * @returns {string[]}
 */
function missingPackages(root) {
  const lock = /** @type {{ packages?: Record<string, Package> }} */ (readJson(join(root, "package-lock.json")));
  if (!lock?.packages) throw new Error("package-lock.json can't be read. Restore it: git restore package-lock.json");
  return Object.entries(lock.packages)
    .filter(([path, wanted]) => path !== "" && isNeeded(wanted))
    .filter(([path, wanted]) => versionAt(join(root, path)) !== wanted.version)
    .map(([path, wanted]) => `${path}@${wanted.version}`);
}

/**
 * Optional packages count when they are this platform's native code, which npm skips under an old Node.
 * @param {Package} wanted
 * @returns {boolean}
 */
function isNeeded({ optional, os, cpu, libc }) {
  if (!optional) return true;
  if (!os?.includes(process.platform) || !cpu?.includes(process.arch)) return false;
  return !libc || libc.includes(existsSync("/etc/alpine-release") ? "musl" : "glibc");
}

/**
 * @param {string} folder
 * @returns {string | undefined}
 */
function versionAt(folder) {
  return /** @type {Package | undefined} */ (readJson(join(folder, "package.json")))?.version?.replace(/^v/, "");
}

/**
 * @param {string} path
 * @returns {unknown} Undefined when the file is missing or damaged.
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return undefined;
  }
}
