/** Where an ability works, going by what it says of its own object (113.6). */

import { ZONES, type Zone } from "../../../cards/index.ts";
import type { Cue } from "../../tree/wrappers.ts";

/** Every zone that the words place their own object in, before they move it themselves (113.6m). */
export function ownZones(cues: readonly Cue[]): Zone[] {
  const early = cues.includes("moves self") ? cues.slice(0, cues.indexOf("moves self")) : cues;
  return [...new Set(early)].flatMap((one) => ZONES.filter((zone) => one === `self in ${zone}`));
}

/** The ability once for each zone in which it works. */
export function inZones<T extends { readonly zone?: Zone | undefined }>(ability: T, zones: readonly Zone[]): T[] {
  return zones.length === 0 ? [ability] : zones.map((zone) => ({ ...ability, zone }));
}
