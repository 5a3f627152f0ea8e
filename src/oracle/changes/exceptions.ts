/** What follows "except" in a copy effect (707.9). */

import type { Change } from "../../cards/index.ts";
import { many, map, oneOf, optional, type Parser, phrase, use } from "../parser/combinators.ts";
import { properName } from "../phrases/nouns.ts";
import { baseStats } from "./abilities.ts";
import { changesOf, kept, shape, typeRemoved } from "./types.ts";

const exception = oneOf<readonly Change[]>(
  phrase`(it's|it is|they're|he's|she's|the token is|the tokens are|the copy is|is) ${shape} ${optional(kept)}`(
    (found, keeps) => changesOf(found, keeps),
  ),
  phrase`(it isn't|it's not|they're not|they aren't|the token isn't|the tokens aren't|the copy isn't|isn't) ${typeRemoved}`(
    (change) => [change],
  ),
  phrase`[it|they|he|she|the token] (has|have) ${oneOf<readonly Change[]>(
    map(use("keywords"), (abilities) => [{ change: "gain", abilities }]),
    baseStats,
  )}`((changes) => changes),
  phrase`(its|his|her) name is ${properName}`((name) => [{ change: "name", name }]),
  phrase`[it] (has|with) no mana cost`(() => [{ change: "no mana cost" }]),
);

export const exceptions: Parser<readonly Change[]> = map(many(exception, "and|,|, and"), (found) => found.flat());
