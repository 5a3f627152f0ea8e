/** Small pieces of English that the explanations share. */

import { article, capital, numberWord } from "../../cards/describe/english.ts";
import type { Zone } from "../../cards/index.ts";
import type { Characteristics } from "../../core/state.ts";

/** "a card", "no cards", "three cards". */
export function counted(count: number, noun: string): string {
  return count === 1 ? article(noun) : `${count === 0 ? "no" : numberWord(count)} ${noun}s`;
}

export function times(count: number): string {
  return ["", "once", "twice"][count] || `${numberWord(count)} times`;
}

/** "on the battlefield", "in Alice's hand". */
export function placeOf(zone: Zone | "outside", owner: string): string {
  if (zone === "battlefield" || zone === "stack") return `on the ${zone}`;
  if (zone === "outside") return "outside the game";
  return zone === "exile" ? "in exile" : zone === "command" ? "in the command zone" : `in ${owner}'s ${zone}`;
}

export function typeLine({ supertypes, types, subtypes, everyCreatureType }: Characteristics): string {
  const main = [...supertypes, ...types].map(capital).join(" ");
  const sub = [...subtypes, ...(everyCreatureType ? ["(every creature type)"] : [])].join(" ");
  return sub ? `${main} — ${sub}` : main;
}

/** "legendary Elf artifact creature". */
export function kindOf({ supertypes, types, subtypes }: Characteristics): string {
  return [...supertypes, ...subtypes, ...types].join(" ");
}
