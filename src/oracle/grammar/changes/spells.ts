/** Statements about spells and about playing cards. */

import type { Cost, Duration, Filter, Ref, RuleChange } from "../../../cards/index.ts";
import { isBefore, lineStart } from "../../parser/boundaries.ts";
import { flag, list, many, map, oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { matches } from "../../terms/conditions.ts";
import { all, anyOf, merge } from "../../terms/filters.ts";
import { filterListed } from "../../terms/references.ts";
import { group, isSpell, type Predicate } from "../../tree/meanings.ts";
import { asSpell, castFrom } from "../conditions/casting.ts";
import { inPassing, mentioning } from "../nodes.ts";
import { duration } from "../nouns/durations.ts";
import { someone } from "../nouns/players.ts";
import { qualifier } from "../nouns/qualifiers.ts";
import { players } from "../nouns/things.ts";
import { rule } from "./subject.ts";

export type Statement = Predicate & { readonly affects: Ref };

const kindOfSpell = map(use("description"), ({ filter }) => {
  const isSpell = filter.kind === "spell" || filter.anyOf?.every((one) => one.kind === "spell");
  return isSpell ? asSpell(filter) : undefined;
});

const caster = phrase`${oneOf<Ref>(
  someone,
  map(players, ({ ref }) => ref),
)} cast(s)`((controller): Filter => ({ controller, castBy: controller }));

/** "creature spells you cast with power 4 or greater". */
const castSpells: Parser<Filter> = inPassing(
  phrase`${list(kindOfSpell, "and")} ${optional(caster)} ${optional(castFrom)} ${optional(many(qualifier))}`(
    (kinds, who, from, more) => (more && !who ? undefined : asSpell(merge(anyOf(kinds), who, from, ...(more ?? [])))),
  ),
);

/**
 * Drops `castBy` from the filter. Most effects on "spells you cast" apply before the spell is cast, so they go by its
 * controller.
 */
function byController({ castBy: _, ...filter }: Filter): Filter {
  return filter;
}

export const spells: Parser<Filter> = map(castSpells, byController);

/** Spells as the subject of predicates. */
export const spellSubject: Parser<Ref> = map(mentioning(map(spells, group)), ({ ref }) => ref);

/** A copy wasn't cast, so it can be countered although "spells you cast" can't (707.10). */
const castSubject: Parser<Ref> = map(
  mentioning(
    oneOf(
      map(castSpells, group),
      phrase`other ${castSpells}`((filter) => group({ ...filter, other: true })),
    ),
  ),
  ({ ref }) => ref,
);

function about(filter: Filter, change: RuleChange, until?: Duration): Statement {
  return { affects: all(filter), changes: [rule(change)], until };
}

const when = optional(duration);
const TOP: Ref = { ref: "top", count: 1, of: "you" };

export function landsAmong(of: Ref): Ref {
  return { ref: "where", of, condition: matches("each", { types: ["land"] }) };
}

/** Where cards may be played from. */
export const pile: Parser<Ref> = oneOf<Ref>(
  table<Ref>({
    "the top of your library": TOP,
    "your graveyard": all({ kind: "card", zone: "graveyard", owner: "you" }),
    "any graveyard": all({ kind: "card", zone: "graveyard" }),
  }),
  phrase`among cards exiled with ~`((c) => (c.types.length > 0 ? "exiled with self" : undefined)),
);

const alternative = oneOf<Cost>(
  phrase`pay ${use("cost")}`((cost) => cost),
  use("cost"),
);

export const spellStatement: Parser<Statement> = oneOf<Statement>(
  phrase`[each] ${castSubject} ${when} ${use("changes")} ${isBefore("this|until")}`(
    (subject, until, found, isTimed, c) => {
      // Only a rule reaches spells that are cast after the effect begins (611.2c).
      const lasts = until ?? found.until ?? c.until ?? isTimed;
      if ((until && found.until) || (lasts && found.changes.some(({ change }) => change !== "rule"))) return undefined;
      const filter = filterListed(subject);
      const onceCast = found.changes.some((change) => change.change === "rule" && change.rule === "can't be countered");
      const affects = onceCast || !filter ? subject : all(byController(filter));
      return { ...found, affects, until: until ?? found.until };
    },
  ),
  phrase`${players} can't cast ${spells}`(({ ref }, filter) =>
    about(merge(filter, { controller: ref }), { rule: "can't be cast" }),
  ),
  phrase`${oneOf<Ref>(
    map(players, ({ ref }) => ref),
    table({ "any player": "each player" }),
  )} may cast ${spells} ${when} as though they had flash`((controller, filter, until) =>
    about(merge(filter, { controller }), { rule: "as though flash" }, until),
  ),
  phrase`${players} can cast spells only any time they could cast a sorcery`(({ ref }) =>
    about({ kind: "spell", controller: ref }, { rule: "sorcery timing only" }),
  ),
  phrase`you may ${alternative} rather than pay the mana cost (for|of) ${spells}`((cost, filter) =>
    about(merge(filter, { controller: "you" }), { rule: "alternative cost", cost }),
  ),
  phrase`${lineStart} you may cast ${spells} without paying their mana costs`((_, filter, c) => {
    // Only a permanent's standing offer: on a spell these words cast cards as it resolves.
    if (isSpell(c)) return undefined;
    if (filter.castFrom && filter.castFrom !== "hand") return undefined;
    return about(merge(filter, { controller: "you" }), { rule: "alternative cost", cost: {} });
  }),
  phrase`you may play cards from the top of your library`(() => ({
    affects: TOP,
    changes: [rule({ rule: "may play" })],
  })),
  phrase`you may play lands from ${pile}`((of) => ({
    affects: landsAmong(of),
    changes: [rule({ rule: "may play" })],
  })),
  phrase`you may ${flag("play lands and")} cast ${spells} from ${pile}`((lands, spell, affects) => {
    if (!lands) return { affects, changes: [rule({ rule: "may play", spell })] };
    return Object.keys(spell).length === 1 ? { affects, changes: [rule({ rule: "may play" })] } : undefined;
  }),
);
