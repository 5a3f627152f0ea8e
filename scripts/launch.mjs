// Every npm script starts here: `node scripts/launch.mjs FILE [ARGUMENT...]` runs FILE under a Node that is
// new enough, with the dependencies installed. It runs before anything is installed, so it imports only Node.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { installDependencies, isInstalled } from "./dependencies.mjs";
import { findNode, installNode } from "./node.mjs";
import { environmentWith, oneAtATime } from "./set-up.mjs";

const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** @returns {Promise<string>} The Node to run. */
async function setUp() {
  const found = findNode(root);
  if (found && isInstalled(root, found)) return found;
  return oneAtATime(root, () => {
    const node = findNode(root) ?? installNode(root);
    if (!isInstalled(root, node)) installDependencies(root, node);
    return node;
  });
}

/**
 * @param {string} node
 * @returns {NodeJS.ProcessEnv}
 */
function commandEnvironment(node) {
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
 * @param {string} node
 * @returns {void}
 */
function launch(node) {
  const child = spawn(node, process.argv.slice(2), { cwd: root, env: commandEnvironment(node), stdio: "inherit" });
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
function fail(error) {
  console.error(error.message);
  process.exit(1);
}

setUp().then(launch, fail);
