/** Instructions that find or show hidden cards. */

import type { Amount, Effect, Filter, Quality, Ref, Zone } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { isBefore } from "../../parser/boundaries.ts";
import { map, oneOf, phrase, series, table, use, words } from "../../parser/combinators.ts";
import { all, anyOf, merge, not } from "../../terms/filters.ts";
import { AN_OPPONENT, isRef, saved } from "../../terms/references.ts";
import type { Action, Deed } from "../../tree/deeds.ts";
import { type Effects, group, type Setting, type Thing, who } from "../../tree/meanings.ts";
import { recalled } from "../nodes.ts";
import { quality, total } from "../nouns/comparisons.ts";
import { indefinite } from "../nouns/determiners.ts";
import { actorRef } from "../nouns/players.ts";
import { needing } from "../nouns/pronouns.ts";
import { chosen, type HowMany, howMany, objects, players } from "../nouns/things.ts";
import { ownedZone, whose } from "../nouns/zones.ts";
import { actingOn, isChoice, type Verb } from "./deeds.ts";

const show = table({ "reveal(s)": "reveal", "look(s) at": "look" });

const shown = oneOf<Thing>(needing("card", objects), chosen());

interface Wanted extends HowMany {
  readonly filter: Filter;
  readonly sharing?: Quality;
  readonly differing?: Quality;
  readonly every?: true;
}

const wanted = oneOf<Wanted>(
  phrase`${howMany} ${use("description")}`((size, { filter }) => ({ ...size, filter })),
  phrase`${howMany} ${use("description")} ${oneOf<Partial<Wanted>>(
    phrase`(with|that have|that each have) different ${quality}`((differing) => ({ differing })),
    map(total, (found) => ({ total: found })),
    table({ "that share a land type": { sharing: "land type" } }),
  )}`((size, { filter }, group) => ({ ...size, filter, ...group })),
  phrase`a number of ${use("description")} equal to ${use("amount")}`(({ filter }, count) => ({ filter, count })),
  phrase`all ${use("description")}`(({ filter }) => ({ filter, count: "any", every: true })),
  table({ "any card": { filter: { kind: "card" }, count: 1 } }),
  map(series(indefinite, "or"), (filters) => ({ filter: merge({ kind: "card" }, anyOf(filters)), count: 1 })),
);

const searched = oneOf<readonly Zone[]>(
  table({ library: [] }),
  map(series(ownedZone, "and"), (zones) =>
    zones.includes("library") ? zones.filter((zone) => zone !== "library") : undefined,
  ),
);

function search(c: Setting, owner: Ref, also: readonly Zone[], part: Wanted): Action | undefined {
  if (part.filter.kind !== "card") return undefined;
  const cards: Thing = { ref: { ref: "top", count: 0 }, sort: "object", plural: part.count !== 1, filter: part.filter };
  const place = { ...(!same(owner, actorRef(c)) && { of: owner }), ...(also.length > 0 && { also }) };
  return actingOn(cards, "found", () => ({ do: "search", ...who(c), ...part, ...place }), { makesPile: true });
}

/** Turns cards over until one matches. That one is "it", and all of them are "those cards". */
function digging(
  c: Setting,
  verb: string,
  of: Ref,
  filter: Filter,
  count?: Amount,
  totalManaValue?: number,
): Deed | undefined {
  if (filter.kind !== "card") return undefined;
  const name = c.name;
  const what: Ref = { ref: "top until", filter, of, ...(count && { count }), totalManaValue };
  const pile: Thing = { ref: { ref: "saved", name }, sort: "object", plural: true, filter: { kind: "card" } };
  const hit: Thing = {
    ref: { ref: "saved", name: `${name}*` },
    sort: "object",
    filter,
    ...(count && { plural: true }),
  };
  const isExile = verb.startsWith("exile");
  const turn: Effect = isExile ? { do: "move", ...who(c), what, to: "exile" } : { do: "reveal", ...who(c), what };
  return {
    value: [
      { ...turn, as: name },
      { do: "select", what: all(merge(filter, { is: pile.ref })), as: `${name}*` },
    ],
    mentions: (totalManaValue ? [pile] : [pile, hit]).map((thing) =>
      c.actor?.plural ? { ...thing, ref: all({ is: thing.ref, owner: "actor" }) } : thing,
    ),
    roles: { pile, [isExile ? "exiled" : "revealed"]: pile },
  };
}

export const looking: Verb = oneOf<Deed>(
  phrase`${show} ${shown} ${isBefore(". if")}`((verb, thing, isAskedAbout, c) => {
    // A face-down permanent would go on being read as a 2/2 creature, not as the card that was shown.
    if (thing.filter?.status?.includes("face down") && isAskedAbout) return undefined;
    const makesPile = isRef(thing.ref, "top") || (isChoice(thing) && thing.filter?.zone === "hand");
    return actingOn(thing, verb === "reveal" ? "revealed" : "looked at", (what) => ({ do: verb, ...who(c), what }), {
      makesPile,
    });
  }),
  phrase`${show} ${whose} hand(s)`((verb, owner, c) => {
    const hand = group({ zone: "hand", owner });
    return {
      value: [{ do: verb, ...who(c), what: hand.ref }],
      roles: verb === "reveal" ? { hand, revealed: hand } : { hand },
    };
  }),
  phrase`look at an opponent's hand`(({ actor, name }) =>
    actor
      ? undefined
      : [
          { do: "select", what: AN_OPPONENT, as: name },
          {
            do: "if",
            condition: { test: "exists", of: saved(name) },
            then: [{ do: "look", what: all({ zone: "hand", owner: saved(name) }) }],
          },
        ],
  ),
  phrase`search(es) ${whose} ${searched} for ${wanted}`((owner, also, part, c) => search(c, owner, also, part)),
  // Only a library that was searched is shuffled, so the player picks where to look.
  phrase`search your ${series(ownedZone, "and/or")} for ${wanted}`((zones, part, c) => {
    const also = zones.filter((zone) => zone !== "library");
    const everywhere = also.length < zones.length && !c.actor ? search(c, "you", also, part) : undefined;
    if (!everywhere || part.sharing || part.differing) return undefined;
    const { filter, ...size } = part;
    const what: Ref = { ref: "chosen", from: all(merge(filter, { zone: also, owner: "you" })), ...size };
    const within = (effects: Effects): Effects => [
      { do: "either", options: [effects, [{ do: "select", what, as: c.name }]] },
    ];
    return { ...everywhere, within, cues: ["may search library"] };
  }),
  phrase`search(es) ${whose} library for ${series(indefinite, "and|and/or")}`((owner, filters, c) => {
    const place = !same(owner, actorRef(c)) && { of: owner };
    const effects = filters.map(
      (filter, at): Effect => ({ do: "search", ...who(c), filter, count: 1, ...place, as: `${c.name}/${at}` }),
    );
    const of = effects.map(({ as = "" }): Ref => ({ ref: "saved", name: as }));
    const found: Thing = { ref: { ref: "both", of }, sort: "object", plural: true, filter: { kind: "card" } };
    // One card mustn't be found twice.
    const apart = effects.map((effect, at) =>
      at > 0 ? { ...effect, filter: merge(filters[at], not({ is: { ref: "both", of: of.slice(0, at) } })) } : effect,
    );
    return c.actor?.plural || filters.some(({ kind }) => kind !== "card")
      ? undefined
      : { value: apart, mentions: [found] };
  }),
  phrase`reveals cards from the top of ${whose} library until ${indefinite} is revealed`((of, filter, c) =>
    digging(c, "reveal", of, filter),
  ),
  phrase`exile cards from the top of your library until you exile x ${use("description")}`(({ filter }, c) =>
    c.actor ? undefined : digging(c, "exile", "you", filter, "X"),
  ),
  phrase`reveal cards from the top of your library until you reveal x ${use("description")}`(({ filter }, c) =>
    c.actor ? undefined : digging(c, "reveal", "you", filter, "X"),
  ),
  phrase`reveal cards from the top of it until you reveal ${indefinite} ${recalled("library")}`((filter, _, c) =>
    c.actor ? undefined : digging(c, "reveal", "you", filter),
  ),
  phrase`exile(s) cards from the top of ${whose} library until (you exile|that player has exiled) cards ${total}`(
    (of, { stat, op, to }, c) =>
      stat === "mana value" && op === ">=" && typeof to === "number" && same(of, actorRef(c))
        ? digging(c, "exile", of, { kind: "card" }, undefined, to)
        : undefined,
  ),
  phrase`${words("reveal(s)|exile(s)")} cards from the top of ${whose} library until ${players} ${words("reveal(s)|exile(s)")} ${indefinite}`(
    (verb, of, player, again, filter, c) =>
      verb[0] === again[0] && same(player.ref, actorRef(c)) ? digging(c, verb, of, filter) : undefined,
  ),
);
