/** Where an ability works, going by what it says of its own object (113.6). */

import type { Zone } from "../../cards/index.ts";
import type { Context } from "../parser/combinators.ts";

const PLACES: readonly (readonly [RegExp, Zone])[] = [
  [/~ (and [^.]*? )?(from|is in|is the only creature card in) your graveyard|~ is in your graveyard/, "graveyard"],
  [/~ (from|is in) your hand|discard ~ [,:]/, "hand"],
  [/~ from exile|~ is (exiled|suspended|in exile)|while it 's exiled/, "exile"],
  [/~ (from|is in) the command zone|~ onto the battlefield from the command zone/, "command"],
  [/~ is on the stack/, "stack"],
];

/** The words of a phrase, without those of the abilities that it quotes. */
export function ownWords({ tokens, start, end }: Context): string {
  const text = tokens.slice(start, end).map(({ word }) => word);
  return text
    .join(" ")
    .replace(/"[^"]*"/g, "")
    .replace(/cast ~ from your hand/g, "");
}

/** Every zone that the words place their own object in. */
export function zonesNamed(text: string): Zone[] {
  const zones = PLACES.filter(([pattern]) => pattern.test(text)).map(([, zone]) => zone);
  return /~ is [^,.]*or on the battlefield|~ is on the battlefield or/.test(text)
    ? [...zones, "battlefield", "command"]
    : zones;
}
