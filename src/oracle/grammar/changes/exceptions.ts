/** What follows "except" in a copy effect (707.9). */

import type { Change } from "../../../cards/index.ts";
import { many, map, oneOf, optional, type Parser, phrase, series, use } from "../../parser/combinators.ts";
import { properName } from "../../parser/names.ts";
import { baseStats } from "./abilities.ts";
import { changesOf, kept, shape, typeRemoved } from "./types.ts";

const had = oneOf<readonly Change[]>(
  map(use("keywords"), (abilities) => [{ change: "gain", abilities }]),
  baseStats,
  // 707.9a.
  phrase`this ability`(() => [{ change: "keep ability" }]),
  phrase`~ 's other abilities`(() => [{ change: "keep other abilities" }]),
);

export const exception: Parser<readonly Change[]> = oneOf<readonly Change[]>(
  phrase`(it's|it is|they're|he's|she's|the token is|the tokens are|the copy is|is) ${shape} ${optional(kept)}`(
    (found, keeps) => {
      // A copy that is given only a name and a creature type is ruled to lose its other subtypes. No change can express
      // that, so it is refused.
      const isRenamed =
        found.words.subtypes && !found.words.types && found.rest.every(({ change }) => change === "name");
      return isRenamed && found.rest.length > 0 && !keeps ? undefined : changesOf(found, keeps);
    },
  ),
  phrase`(it isn't|it's not|they're not|they aren't|the token isn't|the tokens aren't|the copy isn't|isn't) ${typeRemoved}`(
    (change) => [change],
  ),
  phrase`[it|they|he|she|the token] (has|have) ${oneOf(
    had,
    map(series(had, "and"), (found) => found.flat()),
  )}`((changes) => changes),
  phrase`it's ${shape} and it loses all other card types`((found) =>
    changesOf(found).map((change) =>
      change.change === "add types" && change.types ? { ...change, change: "set types" } : change,
    ),
  ),
  phrase`it doesn't copy that creature's color`(() => [{ change: "keep colors" }]),
  phrase`(its|his|her) name is ${properName}`((name) => [{ change: "name", name }]),
);

export const exceptions: Parser<readonly Change[]> = map(many(exception, "and|,|, and"), (found) => found.flat());

/**
 * The exceptions of a copy effect that makes a new token or permanent. "It has this ability" is rejected, because only
 * an ability that turns its own object into a copy can be kept.
 */
export function forNewObject(parser: Parser<readonly Change[]>): Parser<readonly Change[]> {
  return map(parser, (changes) => (changes.some(({ change }) => change === "keep ability") ? undefined : changes));
}
