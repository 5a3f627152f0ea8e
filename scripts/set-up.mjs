// Runs installers: quietly, under a chosen Node, and one at a time.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";

/**
 * This process's environment, with a Node first on the PATH.
 * @param {string} node
 * @returns {NodeJS.ProcessEnv}
 */
export function environmentWith(node) {
  const path = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return { ...process.env, [path]: `${dirname(node)}${delimiter}${process.env[path] ?? ""}` };
}

/**
 * Runs npm. What it prints goes to standard error, since standard output may be a command's JSON.
 * @param {string} node
 * @param {string} folder
 * @param {string[]} words
 * @returns {boolean} Whether it succeeded.
 */
export function npm(node, folder, words) {
  const all = [...words, "--loglevel=error", "--no-audit", "--no-fund", "--no-update-notifier"];
  /** @type {import("node:child_process").SpawnSyncOptions} */
  const options = { cwd: folder, env: environmentWith(node), stdio: ["ignore", 2, 2] };
  const script = process.env.npm_execpath;
  const result = script?.endsWith("npm-cli.js")
    ? spawnSync(node, [script, ...all], options)
    : spawnSync(["npm", ...all].join(" "), { ...options, shell: true });
  return result.status === 0;
}

/**
 * Makes a second command wait while the first one sets up.
 * @template Result
 * @param {string} root
 * @param {() => Result} work
 * @returns {Promise<Result>}
 */
export async function oneAtATime(root, work) {
  const lock = join(root, ".cache", "set-up.pid");
  mkdirSync(dirname(lock), { recursive: true });
  if (!take(lock)) {
    console.error(`Waiting for another command to finish setting up. If none is running, delete ${lock}.`);
    while (!take(lock)) await setTimeout(300);
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/**
 * @param {string} lock
 * @returns {boolean}
 */
function take(lock) {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
  }
  try {
    // Signal 0 only asks whether the holder is alive.
    process.kill(Number(readFileSync(lock, "utf8")) || process.pid, 0);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH") rmSync(lock, { force: true });
  }
  return false;
}
