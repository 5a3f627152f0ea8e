/** What every command needs to talk to its user. */
import { resolve } from "node:path";
import { inspect } from "node:util";
import { InvalidArgumentError } from "commander";
import { withInstalledCommands } from "../library/installed-commands.ts";
import { explained } from "../reference/data-error.ts";

/** npm runs a script in the project's root. A path that the user typed starts from where they were. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? process.cwd(), path);
}

/** Reads an option's value, which must be a whole number of at least `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text)) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least}, such as 100.`);
  };
}

/** Text from a script or from data, with the control characters that a terminal would obey spelt out. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** Messages name the project's npm scripts. Where Judgecall is an installed package, this names its commands instead. */
export function asTyped(text: string): string {
  return process.env.JUDGECALL_INSTALLED ? withInstalledCommands(text) : text;
}

export function print(text: string): void {
  process.stdout.write(`${asTyped(printable(text))}\n`);
}

/** "1 page", "1,200 pages". */
export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en-US")} ${noun}${number === 1 ? "" : "s"}`;
}

/** What to tell the user. The system's errors about a file are put in words; JUDGECALL_DEBUG=1 gives the stack. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error) || process.env.JUDGECALL_DEBUG) return printable(inspect(error));
  const { path }: NodeJS.ErrnoException = error;
  const worded = path === undefined ? error : explained(error, path);
  return printable(worded instanceof Error ? worded.message : error.message);
}

/** Runs a command's body. An error ends it with a message and the exit status 1. */
export async function runCommand(body: () => unknown): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
  try {
    await body();
  } catch (error) {
    console.error(asTyped(messageOf(error)));
    process.exitCode = 1;
  }
}
