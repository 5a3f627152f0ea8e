// Keeps node_modules in step with package-lock.json.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { npm } from "./set-up.mjs";

/** Says what the dependencies were installed for. It is written last, so an installation that was cut short lacks it. */
const STAMP = "node_modules/.judgecall-stamp";

/**
 * The lock file's content, not its date: switching branches touches the file without changing it. The Node counts too,
 * since npm chooses native packages by its version and platform.
 * @param {string} root
 * @param {string} node
 * @returns {string}
 */
function stampFor(root, node) {
  const lock = join(root, "package-lock.json");
  if (!existsSync(lock)) throw new Error("package-lock.json is missing. Restore it: git restore package-lock.json");
  const version = node === process.execPath ? process.version : String(spawnSync(node, ["--version"]).stdout).trim();
  const hash = createHash("sha256").update(readFileSync(lock)).digest("hex");
  return `${hash} ${version} ${process.platform} ${process.arch}\n`;
}

/**
 * @param {string} root
 * @param {string} node
 * @returns {boolean}
 */
export function isInstalled(root, node) {
  return existsSync(join(root, STAMP)) && readFileSync(join(root, STAMP), "utf8") === stampFor(root, node);
}

/**
 * @param {string} root
 * @param {string} node
 * @returns {void}
 */
export function installDependencies(root, node) {
  const stamp = stampFor(root, node);
  console.error("Installing the dependencies.");
  rmSync(join(root, STAMP), { force: true });
  // Mending a finished installation in place spares a dev server that is running from it. npm writes this file last.
  const command = existsSync(join(root, "node_modules/.package-lock.json")) ? ["install", "--no-save"] : ["ci"];
  // No dependency has an install script, and the project's own `prepare` is only for packing it.
  if (!npm(node, root, [...command, "--include=dev", "--include=optional", "--ignore-scripts"])) {
    throw new Error("npm could not install the dependencies; its reason is above. Mend that and run this again.");
  }
  writeFileSync(join(root, STAMP), stamp);
}
