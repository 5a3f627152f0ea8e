/** Instructions that find or show hidden cards. */

import type { Effect, Filter, Quality, Ref, Zone } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { mention, record, type Thing } from "../../binding/discourse.ts";
import { type Context, map, oneOf, phrase, saveName, series, table, use, words } from "../../parser/combinators.ts";
import { all, anyOf, merge, not } from "../../terms/filters.ts";
import { field } from "../../terms/search.ts";
import { textOf } from "../../words/tokens.ts";
import { quality } from "../nouns/comparisons.ts";
import { actorRef } from "../nouns/players.ts";
import { chosen, type HowMany, howMany, indefinite, objects, players } from "../nouns/things.ts";
import { ownedZone, whose } from "../nouns/zones.ts";
import { actingOn, asPile, type Effects, type Instruction, isChoice, who } from "./deeds.ts";

const show = table({ "reveal(s)": "reveal", "look(s) at": "look" });

const shown = oneOf<Thing>(
  objects,
  chosen(),
  phrase`${howMany} card(s) (at random from|at random in) ${whose} hand`((size, owner) => {
    const filter: Filter = { kind: "card", zone: "hand", owner };
    return {
      ref: { ref: "chosen", from: all(filter), ...size, random: true },
      sort: "object",
      plural: size.count !== 1,
      filter,
    };
  }),
);

interface Wanted extends HowMany {
  readonly filter: Filter;
  readonly sharing?: Quality;
  readonly differing?: Quality;
}

const wanted = oneOf<Wanted>(
  phrase`${howMany} ${use("description")}`((size, { filter }) => ({ ...size, filter })),
  phrase`${howMany} ${use("description")} ${oneOf<Partial<Wanted>>(
    phrase`(with|that have|that each have) different ${quality}`((differing) => ({ differing })),
    table({ "that share a land type": { sharing: "land type" } }),
  )}`((size, { filter }, group) => ({ ...size, filter, ...group })),
  table({ "any card": { filter: { kind: "card" }, count: 1 } }),
  map(series(indefinite, "or"), (filters) => ({ filter: merge({ kind: "card" }, anyOf(filters)), count: 1 })),
);

const searched = oneOf<readonly Zone[]>(
  table({ library: [] }),
  map(series(ownedZone, "and"), (zones) =>
    zones.includes("library") ? zones.filter((zone) => zone !== "library") : undefined,
  ),
);

function search(c: Context, owner: Ref, also: readonly Zone[], part: Wanted): Effects | undefined {
  if (part.filter.kind !== "card") return undefined;
  const cards: Thing = { ref: { ref: "top", count: 0 }, sort: "object", plural: part.count !== 1, filter: part.filter };
  const place = { ...(!same(owner, actorRef(c.scope)) && { of: owner }), ...(also.length > 0 && { also }) };
  const effects = actingOn(c, cards, "found", () => ({ do: "search", ...who(c), ...part, ...place }));
  asPile(c, "found");
  return effects;
}

/** Turns cards over until one matches. That one is "it", and all of them are "those cards". */
function digging(c: Context, verb: string, of: Ref, filter: Filter): Effects | undefined {
  if (c.scope.actor?.plural || filter.kind !== "card") return undefined;
  const name = saveName(c);
  const what: Ref = { ref: "top until", filter, of };
  const pile: Thing = { ref: { ref: "saved", name }, sort: "object", plural: true, filter: { kind: "card" } };
  const hit: Thing = { ref: { ref: "saved", name: `${name}*` }, sort: "object", filter };
  const isExile = verb.startsWith("exile");
  const turn: Effect = isExile ? { do: "move", ...who(c), what, to: "exile" } : { do: "reveal", ...who(c), what };
  c.scope = mention(record(record(c.scope, "pile", pile), isExile ? "exiled" : "revealed", pile), pile, hit);
  return [
    { ...turn, as: name },
    { do: "select", what: all(merge(filter, { is: pile.ref })), as: `${name}*` },
  ];
}

export const looking: Instruction = oneOf<Effects>(
  phrase`${show} ${shown}`((verb, thing, c) => {
    // A face-down permanent would go on being read as a 2/2 creature, not as the card that was shown.
    if (thing.filter?.status?.includes("face down") && c.tokens[c.end + 1]?.word === "if") return undefined;
    const participle = verb === "reveal" ? "revealed" : "looked at";
    const effects = actingOn(c, thing, participle, (what) => ({ do: verb, ...who(c), what }));
    if (field(thing.ref, "ref") === "top" || (isChoice(thing) && thing.filter?.zone === "hand")) asPile(c, participle);
    return effects;
  }),
  phrase`${show} ${whose} hand(s)`((verb, owner, c) => {
    const filter: Filter = { zone: "hand", owner };
    const hand: Thing = { ref: all(filter), sort: "object", plural: true, filter };
    c.scope = record(c.scope, "hand", hand);
    if (verb === "reveal") c.scope = record(c.scope, "revealed", hand);
    return [{ do: verb, ...who(c), what: hand.ref }];
  }),
  phrase`search(es) ${whose} ${searched} for ${wanted}`((owner, also, part, c) => search(c, owner, also, part)),
  // Only a library that was searched is shuffled, so the player picks where to look.
  phrase`search your ${series(ownedZone, "and/or")} for ${wanted}`((zones, part, c) => {
    const also = zones.filter((zone) => zone !== "library");
    const everywhere = also.length < zones.length && !c.scope.actor ? search(c, "you", also, part) : undefined;
    const isShuffled = textOf(c.tokens.slice(c.end)).includes("your library this way, shuffle");
    if (!everywhere || !isShuffled || part.sharing || part.differing) return undefined;
    const { filter, ...size } = part;
    const what: Ref = { ref: "chosen", from: all(merge(filter, { zone: also, owner: "you" })), ...size };
    return [{ do: "either", options: [everywhere, [{ do: "select", what, as: everywhere[0]?.as }]] }];
  }),
  phrase`search(es) ${whose} library for ${series(indefinite, "and")}`((owner, filters, c) => {
    const place = !same(owner, actorRef(c.scope)) && { of: owner };
    const effects = filters.map(
      (filter, at): Effect => ({ do: "search", ...who(c), filter, count: 1, ...place, as: `${saveName(c)}/${at}` }),
    );
    const of = effects.map(({ as = "" }): Ref => ({ ref: "saved", name: as }));
    c.scope = mention(c.scope, { ref: { ref: "both", of }, sort: "object", plural: true, filter: { kind: "card" } });
    // One card mustn't be found twice.
    const apart = effects.map((effect, at) =>
      at > 0 ? { ...effect, filter: merge(filters[at], not({ is: { ref: "both", of: of.slice(0, at) } })) } : effect,
    );
    return c.scope.actor?.plural || filters.some(({ kind }) => kind !== "card") ? undefined : apart;
  }),
  phrase`${words("reveal(s)|exile(s)")} cards from the top of ${whose} library until ${players} ${words("reveal(s)|exile(s)")} ${indefinite}`(
    (verb, of, player, again, filter, c) =>
      verb[0] === again[0] && same(player.ref, actorRef(c.scope)) ? digging(c, verb, of, filter) : undefined,
  ),
);
