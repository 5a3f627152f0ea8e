/** The folder that holds the built site. It changes only when a new site is complete. */
import { accessSync, constants, cpSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join, relative } from "node:path";

/** The two sites while they change places. */
const INCOMING = ".judgecall-incoming";
const OUTGOING = ".judgecall-outgoing";
/** People deploy by committing this folder. */
const KEPT = ".git";

/** Makes the folder, and refuses one that can't be written or holds anything but a site, before time is spent. */
export function prepareSiteFolder(out: string): void {
  mkdirSync(out, { recursive: true });
  accessSync(out, constants.W_OK);
  const entries = readdirSync(out).filter((name: string): boolean => name !== KEPT);
  const holdsSite = ["_astro", ".prerender", INCOMING].some((name: string): boolean => entries.includes(name));
  if (entries.length === 0 || holdsSite || /^dist(-[\w-]+)?$/.test(relative(".", out))) return;
  throw new Error(`${out} holds files that a build would delete. Set JUDGECALL_OUT to a new or empty folder.`);
}

function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
    cpSync(from, to, { recursive: true });
    rmSync(from, { recursive: true });
  }
}

/**
 * Moves the site in `built` into `out`. The old site stays until the new one is on the same disk, and `out` itself is
 * never renamed, since it may be a link or a mounted disk.
 */
export function replaceSite(built: string, out: string): void {
  const [incoming, outgoing] = [join(out, INCOMING), join(out, OUTGOING)];
  const clear = (): void => {
    for (const folder of [outgoing, incoming]) rmSync(folder, { recursive: true, force: true });
  };
  clear();
  const old = readdirSync(out).filter((name: string): boolean => name !== KEPT);
  move(built, incoming);
  mkdirSync(outgoing);
  for (const name of old) move(join(out, name), join(outgoing, name));
  for (const name of readdirSync(incoming)) renameSync(join(incoming, name), join(out, name));
  clear();
}
