/** `npm run install-browser`: installs Chromium for the browser tests, unless a browser already starts. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Command } from "commander";
import { launchOptions } from "./chromium.ts";
import { messageOf, print, runCommand } from "./terminal.ts";
import { runTool } from "./tools.ts";

new Command("npm run install-browser --").description("Installs Chromium, if the browser tests have none.").parse();

/** Undefined if it starts. */
async function whyItFails(): Promise<string | undefined> {
  try {
    await (await chromium.launch(launchOptions())).close();
    return undefined;
  } catch (error) {
    return messageOf(error).split("\n")[0];
  }
}

async function install(): Promise<void> {
  // In a container, Playwright's own build would lack its system libraries.
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    for (const words of [["update"], ["install", "--yes", "--no-install-recommends", "chromium"]]) {
      spawnSync("apt-get", ["-qq", ...words], { env, stdio: ["ignore", "ignore", "inherit"] });
    }
    if (!(await whyItFails())) return;
  }
  await runTool("playwright", ["install", "--no-shell", "chromium"]);
}

await runCommand(async () => {
  let failure = await whyItFails();
  if (failure && !process.env.JUDGECALL_CHROMIUM) {
    print("Installing Chromium for the browser tests.");
    await install();
    failure = await whyItFails();
  }
  if (failure)
    throw new Error(
      `No browser starts (${failure}). Install Chrome or Chromium, or set JUDGECALL_CHROMIUM to its path.`,
    );
  print("The browser is ready.");
});
