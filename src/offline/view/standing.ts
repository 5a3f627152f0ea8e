/** What this device has of the site, beside what is deployed. */
import { copyInUse, latestCopy } from "../copies.ts";
import type { Copy } from "../layout.ts";
import { isTurnedOff } from "../registration.ts";
import { bytesOf, missingPacks } from "../stored-packs.ts";

export interface Standing {
  /** The copy that the site opens from. Absent if any of it has been cleared. */
  readonly stored: Copy | undefined;
  /** Absent if the site can't be reached. */
  readonly latest: Copy | undefined;
  /** What must still be downloaded to have the latest. */
  readonly bytesLeft: number;
  readonly isOff: boolean;
}

/** `latest` is left out while it is still being asked for, which takes long on a bad network. */
export async function standingWith(latest?: Copy): Promise<Standing> {
  const used = await copyInUse();
  const stored = used && (await missingPacks(used)).length === 0 ? used : undefined;
  return { stored, latest, bytesLeft: latest ? bytesOf(await missingPacks(latest)) : 0, isOff: isTurnedOff() };
}

export async function currentStanding(): Promise<Standing> {
  return standingWith(await latestCopy());
}
