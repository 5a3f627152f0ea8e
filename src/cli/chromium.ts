/** Finds the browser that tests and benchmarks drive. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";
import { toolScript } from "./tools.ts";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

const HOW_TO_INSTALL = `The browser tests need Chromium or Chrome. None was found, and none could be installed. Install one:
  Debian   sudo apt-get install chromium
  macOS    brew install --cask google-chrome
  any      npx playwright install --with-deps chromium
If you have one in an unusual place, set JUDGECALL_CHROMIUM to its path.`;

function findChromium(): string | undefined {
  const chosen = process.env.JUDGECALL_CHROMIUM;
  if (chosen && !existsSync(chosen)) throw new Error(`JUDGECALL_CHROMIUM names ${chosen}, which doesn't exist.`);
  const windowsFolders = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap(
    (name) => process.env[name] ?? [],
  );
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/bin", "/snap/bin", "/opt/google/chrome"];
  return [
    chosen || process.env.CHROME_PATH || process.env.CHROME_BIN || "",
    ...folders.flatMap((folder) => PROGRAMS.map((program) => join(folder, program))),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ...windowsFolders.map((folder) => join(folder, "Google/Chrome/Application/chrome.exe")),
    ...windowsFolders.map((folder) => join(folder, "Microsoft/Edge/Application/msedge.exe")),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** Finds Chromium, or installs it, or says how to. */
export function requireChromium(): string {
  const found = findChromium() ?? installWithApt() ?? installWithPlaywright();
  if (!found) throw new Error(HOW_TO_INSTALL);
  return found;
}

/** Only as root, as in a container, where Playwright's own build would lack its system libraries. */
function installWithApt(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return undefined;
  console.error("Installing Chromium for the browser tests, with apt-get.");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const words of [["update"], ["install", "--yes", "--no-install-recommends", "chromium"]]) {
    spawnSync("apt-get", ["-qq", ...words], { env, stdio: ["ignore", "ignore", "inherit"] });
  }
  return findChromium();
}

function installWithPlaywright(): string | undefined {
  console.error("Installing Chromium for the browser tests, with Playwright.");
  spawnSync(process.execPath, [toolScript("playwright"), "install", "--no-shell", "chromium"], { stdio: "inherit" });
  return findChromium();
}

/** Launches a Chromium that talks to nothing but the page under test. */
export function launchOptions(): LaunchOptions {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return { executablePath: requireChromium(), args };
}
