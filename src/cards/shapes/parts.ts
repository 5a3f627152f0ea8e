/** The shapes of the fields that hold the commonest parts, under short names for the tables beside this file. */

import { COLOR_NAMES, COLORS, type Color, type Zone } from "../terms.ts";
import { list, narrowed, part, type Shape } from "./shape.ts";

export const abilities = part("abilities");
export const amount = part("amount");
export const changes = part("changes");
export const color = part("color");
export const condition = part("condition");
export const cost = part("cost");
export const duration = part("duration");
export const effects = part("effects");
export const filter = part("filter");
export const modifications = part("modifications");
export const pattern = part("pattern");
export const ref = part("ref");
export const savedName = part("savedName");
export const subtype = part("subtype");
export const symbols = part("symbols");
export const token = part("token");
export const zone = part("zone");

const eachColor = list(color);
const eachSubtype = list(subtype);

/** "Red and green" with "red" replaced by "green" is one color, not two. */
export const colors: Shape<readonly Color[]> = (value, pass) => {
  const after = eachColor(value, pass);
  return after === value ? value : COLORS.filter((one) => after.includes(one));
};

export const subtypes: Shape<readonly string[]> = (value, pass) => {
  const after = eachSubtype(value, pass);
  return after === value ? value : [...new Set(after)];
};

export function someZone<Some extends Zone>(): Shape<Some> {
  return narrowed(zone);
}

/** Words to vote for. Those that name a color are color words, which a text change can replace (612.2). */
export const ballot: Shape<readonly string[]> = (value, pass) => {
  const after = value.map((word) => {
    const named = COLORS.find((one) => COLOR_NAMES[one] === word);
    return named ? COLOR_NAMES[color(named, pass)] : word;
  });
  return after.every((word, at) => word === value[at]) ? value : [...new Set(after)];
};
