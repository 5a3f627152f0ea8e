/** The shapes of the fields that hold the commonest parts, under short names for the tables beside this file. */

import type { Zone } from "../terms.ts";
import { list, narrowed, part, type Shape } from "./shape.ts";

export const abilities = part("abilities");
export const amount = part("amount");
export const changes = part("changes");
export const colors = list(part("color"));
export const condition = part("condition");
export const cost = part("cost");
export const duration = part("duration");
export const effects = part("effects");
export const filter = part("filter");
export const modifications = part("modifications");
export const pattern = part("pattern");
export const ref = part("ref");
export const savedName = part("savedName");
export const subtypes = list(part("subtype"));
export const symbols = part("symbols");
export const token = part("token");
export const zone = part("zone");

export function someZone<Some extends Zone>(): Shape<Some> {
  return narrowed(zone);
}
