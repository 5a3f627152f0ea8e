/** Chooses the browser that tests and benchmarks drive. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome"];

/** JUDGECALL_CHROMIUM, a browser on the PATH, or Playwright's channels: its own Chromium, or else an installed Chrome. */
function chosenBrowser(): LaunchOptions {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = folders.flatMap((folder) => PROGRAMS.map((program) => join(folder, program)));
  const executablePath = process.env.JUDGECALL_CHROMIUM || onPath.find(existsSync);
  if (executablePath) return { executablePath };
  return { channel: existsSync(chromium.executablePath()) ? "chromium" : "chrome" };
}

/** Launches a Chromium that talks to nothing but the page under test. */
export function launchOptions(): LaunchOptions {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return { ...chosenBrowser(), args };
}
