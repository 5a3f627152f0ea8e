/** Where an ability works, going by what it says of its own object (113.6). */

import { ZONES, type Zone } from "../../../cards/index.ts";
import type { Context } from "../../parser/combinators.ts";

const PLACES: readonly (readonly [RegExp, readonly Zone[]])[] = [
  [
    /(?<!(on|than|with|as) )~ (and (target|up to|another|\w+ other) [^.:]*? )?from your graveyard|~ (and [^.]*? )?is in your graveyard/,
    ["graveyard"],
  ],
  [/(?<!(cast|on|than|with|as) )~ from your hand|~ is in your hand|discard ~ [,:]/, ["hand"]],
  [/~ from exile|~ is (exiled|suspended|in exile)/, ["exile"]],
  [/~ (from|is in|onto the battlefield from) the command zone/, ["command"]],
  [/~ is on the stack/, ["stack"]],
  [/~ is in [^,.]* or on the battlefield|~ is on the battlefield or/, ["battlefield"]],
  [/~ is on the battlefield or in your graveyard/, ["graveyard"]],
  [/~ isn't on the battlefield/, ZONES.filter((zone) => zone !== "battlefield")],
];

/** The words of a phrase, without those of the abilities that it quotes. */
export function ownWords({ tokens, start, end }: Context): string {
  const text = tokens.slice(start, end).map(({ word }) => word);
  return text.join(" ").replace(/"[^"]*"/g, "");
}

/** Every zone that the words place their own object in, before they move it there themselves (113.6m). */
export function zonesNamed(context: Context): Zone[] {
  if (!context.tokens.some(({ word }) => word === "~")) return [];
  const [text = ""] = ownWords(context).split(/(?:sacrifice|exile) ~ (?!from|and)/);
  return PLACES.flatMap(([pattern, zones]) => (pattern.test(text) ? zones : []));
}

/** The ability once for each zone in which it works. */
export function inZones<T extends { readonly zone?: Zone | undefined }>(ability: T, zones: readonly Zone[]): T[] {
  return zones.length === 0 ? [ability] : zones.map((zone) => ({ ...ability, zone }));
}
