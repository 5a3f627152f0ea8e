/** The copy that this device answers from, and the one that is deployed. */
import { COPY_FILE, type Copy, ROOT } from "./layout.ts";
import { ownRegistration, servesCopy } from "./registration.ts";

const TIMEOUT_MS = 15_000;

export async function copyInUse(): Promise<Copy | undefined> {
  const worker = (await ownRegistration())?.active;
  if (!servesCopy(worker)) return undefined;
  return new Promise((resolve: (copy: Copy) => void): void => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Copy>): void => resolve(data);
    worker.postMessage("Which copy?", [port2]);
  });
}

/** Gives nothing if the site can't be reached. */
export function latestCopy(): Promise<Copy | undefined> {
  return fetch(ROOT + COPY_FILE, { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response: Response): Promise<Copy> | undefined => (response.ok ? response.json() : undefined))
    .catch((): undefined => undefined);
}
