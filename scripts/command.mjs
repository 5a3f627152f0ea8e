// Runs one of the project's commands under a chosen Node.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { join, resolve } from "node:path";
import { environmentWith } from "./set-up.mjs";

/**
 * @param {string} root
 * @param {string} node
 * @returns {NodeJS.ProcessEnv}
 */
function commandEnvironment(root, node) {
  // npm runs scripts in the project's root, and keeps the folder that the user was in as INIT_CWD.
  const userFolder = process.env.INIT_CWD ?? process.cwd();
  const environment = environmentWith(node);
  environment.INIT_CWD = userFolder;
  environment.ASTRO_TELEMETRY_DISABLED = "1";
  environment.NODE_COMPILE_CACHE ??= join(root, ".cache", "node");
  for (const setting of ["JUDGECALL_DATA", "JUDGECALL_OFFICIAL", "JUDGECALL_OUT", "JUDGECALL_TEST_SITE"]) {
    const folder = environment[setting];
    if (folder) environment[setting] = resolve(userFolder, folder);
  }
  return environment;
}

/**
 * Ends this process as the command ends.
 * @param {string} root
 * @param {string} node
 * @param {string[]} words The command's file, and its arguments.
 * @returns {void}
 */
export function launch(root, node, words) {
  const child = spawn(node, words, { cwd: root, env: commandEnvironment(root, node), stdio: "inherit" });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on("error", fail);
  child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}

/**
 * @param {Error} error
 * @returns {never}
 */
export function fail(error) {
  console.error(error.message);
  process.exit(1);
}
