/** Runs the programs that the project's dependencies bring. */
import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const PACKAGES = {
  astro: "astro",
  biome: "@biomejs/biome",
  depcruise: "dependency-cruiser",
  playwright: "@playwright/test",
  tsc: "typescript",
  vitest: "vitest",
} as const;

export type Tool = keyof typeof PACKAGES;

/** The script behind a program. Running it directly needs no shell, on any system. */
export function toolScript(tool: Tool): string {
  const folder = resolve("node_modules", PACKAGES[tool]);
  return resolve(folder, JSON.parse(readFileSync(resolve(folder, "package.json"), "utf8")).bin[tool]);
}

interface ScriptOptions extends SpawnOptions {
  /** Options for Node itself. */
  readonly flags?: readonly string[];
}

/** Starts a program that ends when this command is told to. */
export function startScript(
  script: string,
  words: readonly string[] = [],
  { flags = [], ...options }: ScriptOptions = {},
): ChildProcess {
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", ...options.env };
  const child = spawn(process.execPath, [...flags, script, ...words], { stdio: "inherit", ...options, env });
  const stop = (): void => {
    child.once("exit", () => process.exit(130)).kill();
  };
  process.once("SIGINT", stop).once("SIGTERM", stop);
  child.once("exit", () => process.off("SIGINT", stop).off("SIGTERM", stop));
  return child;
}

export async function succeeds(child: ChildProcess): Promise<boolean> {
  const [code] = await once(child, "close");
  return code === 0;
}

export function runTool(tool: Tool, words: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<boolean> {
  return succeeds(startScript(toolScript(tool), words, { env }));
}
