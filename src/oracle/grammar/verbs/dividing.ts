/** Instructions that split some objects in two: piles, and "sacrifices the rest". */

import type { CardType, Effect, Filter, Ref } from "../../../cards/index.ts";
import { PERMANENT_TYPES } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { isAfter } from "../../parser/boundaries.ts";
import { oneOf, type Parser, phrase, table } from "../../parser/combinators.ts";
import { all, merge, not } from "../../terms/filters.ts";
import { AN_OPPONENT, isRef, saved } from "../../terms/references.ts";
import type { Deed } from "../../tree/deeds.ts";
import { type Effects, type Setting, who } from "../../tree/meanings.ts";
import type { Introduction } from "../../tree/wrappers.ts";
import { stepSeparator } from "../nodes.ts";
import { actorRef } from "../nouns/players.ts";
import { chosen, objects, players } from "../nouns/things.ts";
import type { Verb } from "./deeds.ts";
import { destination } from "./destinations.ts";

export const divider: Parser<Ref> = oneOf<Ref>(
  table({ "an opponent": AN_OPPONENT }),
  phrase`${players}`(({ ref, plural }) => (plural ? undefined : ref)),
);

const fate = table({
  "sacrifice(s) (the rest|all other creatures they control)": "sacrifice",
  "discard(s) the rest": "discard",
});

/** What a player does: "chooses two lands they control, then sacrifices the rest". */
export const keepingSome: Verb =
  phrase`choose(s) ${chosen()} ${stepSeparator(", then", "and")} ${fate} ${isAfter("creatures they control")}`(
    ({ ref, filter = {} }, _, verb, namesCreatures, c): Deed | undefined => {
      if (namesCreatures && !same(filter, { types: ["creature"], controller: actorRef(c) })) return undefined;
      const isOwn = verb === "sacrifice" ? filter.controller !== undefined : filter.zone === "hand";
      if (!isOwn || !isRef(ref, "chosen") || !isRef(ref.from, "all")) return undefined;
      const value: Effects = [
        { do: "select", ...who(c), what: ref, as: c.name },
        { do: verb, ...who(c), what: all(merge(filter, not({ is: saved(c.name) }))) },
      ];
      return { value, hides: "objects" };
    },
  );

/** A permanent with several of the types may be kept for more than one of them. */
export function keepingOneOfEach(types: readonly CardType[], players: Ref, chooser: Ref, as: string): Effect {
  const choices = types.map(
    (type): Effect => ({
      do: "select",
      who: chooser,
      what: { ref: "chosen", from: all({ types: [type], controller: "each" }), count: 1 },
      as: as + type,
    }),
  );
  // As one instruction, all of a player's choices are made before the next player's, and what each saves is pooled.
  return { do: "for each", of: players, effects: [{ do: "try", effects: choices }] };
}

export const keepingByType: Verb = oneOf<Deed>(
  phrase`chooses a permanent they control of each permanent type and sacrifices the rest`((c) => {
    const kept = PERMANENT_TYPES.map((type) => ({ is: saved(c.name + type) }));
    const value: Effects = [
      keepingOneOfEach(PERMANENT_TYPES, c.actor?.ref ?? "you", "each", c.name),
      { do: "sacrifice", ...who(c), what: all({ controller: "actor", noneOf: kept }) },
    ];
    return { value, hides: "objects" };
  }),
  phrase`choose ${chosen()} , then destroy the rest`(({ ref, filter }, { actor, name }) =>
    actor
      ? undefined
      : {
          value: [
            { do: "select", what: ref, as: name },
            { do: "destroy", what: all(merge(filter, not({ is: saved(name) }))) },
          ],
          hides: "objects",
        },
  ),
);

/** 700.8d. */
export const keepingParty: Verb =
  phrase`choose(s) a party from among creatures they control , then sacrifice(s) the rest`((c): Deed => {
    const theirs: Filter = { types: ["creature"], controller: "actor" };
    const members = ["Cleric", "Rogue", "Warrior", "Wizard"].map((role) => ({ role, as: c.name + role }));
    const value: Effects = [
      ...members.map(
        ({ role, as }): Effect => ({
          do: "select",
          ...who(c),
          what: {
            ref: "chosen",
            from: all({ ...theirs, subtypes: [role], implied: "subtypes" }),
            count: 1,
            upTo: true,
          },
          as,
        }),
      ),
      { do: "sacrifice", ...who(c), what: all({ ...theirs, noneOf: members.map(({ as }) => ({ is: saved(as) })) }) },
    ];
    return { value, hides: "objects" };
  });

/** 700.3: the divider picks what goes in the first pile, and the chooser picks which pile gets which fate. */
export function inPiles(
  c: Pick<Setting, "name">,
  divider: Ref,
  objects: Ref,
  chooser: Ref,
  fates: (taken: Ref, left: Ref) => Effects,
): Introduction<Effects> {
  const [by, one, other] = ["by", "one", "other"].map((part) => c.name + part) as [string, string, string];
  const value: Effects = [
    { do: "select", what: divider, as: by },
    { do: "select", who: saved(by), what: { ref: "chosen", from: objects, count: "any" }, as: one },
    { do: "select", what: all({ is: objects, ...not({ is: saved(one) }) }), as: other },
    {
      do: "either",
      who: chooser,
      between: "piles",
      options: [fates(saved(one), saved(other)), fates(saved(other), saved(one))],
    },
  ];
  return { value, hides: "everything" };
}

export const piles: Verb =
  phrase`${divider} separates ${objects} into two piles . put one pile ${destination} and the other ${destination}`(
    (player, cards, first, second, c) =>
      inPiles(c, player, cards.ref, "you", (taken, left) => [
        { do: "move", what: taken, ...first },
        { do: "move", what: left, ...second },
      ]),
  );
