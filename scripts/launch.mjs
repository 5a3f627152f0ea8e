// Every npm script starts here: `node scripts/launch.mjs FILE [ARGUMENT...]` runs FILE under a Node that is
// new enough, with the dependencies installed. It runs before anything is installed, so it imports only Node.
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { fail, launch } from "./command.mjs";
import { installDependencies, isInstalled } from "./dependencies.mjs";
import { findNode, installNode } from "./node.mjs";
import { oneAtATime } from "./set-up.mjs";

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

setUp().then((node) => launch(root, node, process.argv.slice(2)), fail);
