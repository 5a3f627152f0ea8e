#!/usr/bin/env node
// `npx judgecall COMMAND`: the project's commands for an installed package. They write only under the current folder.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { fail, launch } from "../command.mjs";
import { findNode, installNode } from "../node.mjs";
import { oneAtATime } from "../set-up.mjs";
import { isCopied, makeCopy } from "./working-copy.mjs";

const COMMANDS = {
  start: "build the site into dist/ and serve it",
  sync: "download or import the official rules, cards and rulings into .data/",
  build: "build the site into dist/",
  scenario: "run scenario files and print what happened",
  card: "show a card and its rulings",
  ask: "play two to four cards together",
};

const source = resolve(fileURLToPath(new URL("../..", import.meta.url)));
const copy = resolve(".judgecall");

/** @returns {Promise<string>} The Node to run. */
async function setUp() {
  const found = findNode(copy);
  if (found && isCopied(source, copy)) return found;
  return oneAtATime(copy, () => {
    if (!isCopied(source, copy)) makeCopy(source, copy);
    return findNode(copy) ?? installNode(copy);
  });
}

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
async function run(name) {
  process.env.JUDGECALL_DATA ||= ".data";
  process.env.JUDGECALL_OUT ||= "dist";
  process.env.INIT_CWD = process.cwd();
  process.env.JUDGECALL_INSTALLED = "1";
  // Where npm is what fetches Node, it would keep the download in the user's home.
  process.env.npm_config_cache = join(copy, ".cache/npm");
  launch(copy, await setUp(), [`src/cli/${name}.ts`, ...process.argv.slice(3)]);
}

const program = new Command("npx judgecall")
  .description("Magic: The Gathering rulings that you can run. Each command has its own --help.")
  .version(JSON.parse(readFileSync(join(source, "package.json"), "utf8")).version)
  .helpCommand(false)
  .enablePositionalOptions();
for (const [name, description] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(description).helpOption(false);
  command.allowUnknownOption().allowExcessArguments().action(run.bind(null, name));
}
await program.parseAsync().catch(fail);
