/** Sentences that add a detail to the instruction before them. */

import type { Arrival, Effect } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { flag, map, oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { type Doing, isDoing } from "../../terms/effects.ts";
import { not } from "../../terms/filters.ts";
import { rewritten, withX } from "../../terms/search.ts";
import type { Amendment } from "../../tree/clauses.ts";
import type { Effects } from "../../tree/meanings.ts";
import { isSpell } from "../../tree/meanings.ts";
import { objects } from "../nouns/things.ts";
import { withCounters } from "../verbs/destinations.ts";
import { manaUse, spellsPaidFor } from "../verbs/mana.ts";
import { manaRider } from "../verbs/mana-riders.ts";

/** Changes every effect of one kind, however deeply it is nested. */
export function amend<K extends Effect["do"]>(kind: K, change: (effect: Doing<K>) => Effect | undefined): Amendment {
  return (effects) => {
    const results: (Effect | undefined)[] = [];
    const amended = rewritten("effects", effects, {
      effect(effect, inside) {
        if (!isDoing(effect, kind)) return inside(effect);
        results.push(change(effect));
        return results.at(-1) ?? effect;
      },
    });
    return results.length > 0 && !results.includes(undefined) ? amended : undefined;
  };
}

const countered = table({
  "exile it": "exile",
  "put it on top of its owner's library": "library",
  "put (it|that card) into its owner's hand": "hand",
});

const arrival = oneOf<Arrival>(withCounters, table({ "tapped and attacking": { tapped: true, attacking: true } }));

/** After "search your library and/or graveyard". Shuffling before the card moves changes nothing. */
const shuffleIfSearched: Parser<Amendment> = phrase`if you (search|searched) your library this way , shuffle`(() =>
  amend("either", (effect) => {
    const [library, ...elsewhere] = effect.options;
    return library?.[0]?.do === "search"
      ? { ...effect, options: [[...library, { do: "shuffle" }], ...elsewhere] }
      : undefined;
  }),
);

export const amendment: Parser<Amendment> = oneOf<Amendment>(
  shuffleIfSearched,
  phrase`(it|they|that creature|those creatures|a creature destroyed this way|creatures destroyed this way|artifacts destroyed this way) can't be regenerated`(
    () => amend("destroy", (effect) => ({ ...effect, noRegeneration: true })),
  ),
  phrase`[if you do ,] (you|they|that player) may choose (new targets|a new target) for (the copy|the copies|that copy|each copy)`(
    () => amend("copy", (effect) => ({ ...effect, newTargets: true })),
  ),
  // 707.10e.
  phrase`the copy targets ${objects}`(({ ref: targeting }) => amend("copy", (effect) => ({ ...effect, targeting }))),
  phrase`(the|this|that) damage can't be prevented`(() =>
    amend("damage", (effect) => ({ ...effect, unpreventable: true })),
  ),
  phrase`${optional(phrase`if ${use("condition")} ,`((when) => when))} excess damage is dealt to that creature's controller instead`(
    (when) => amend("damage", (effect) => ({ ...effect, excessToController: when ?? "always" })),
  ),
  phrase`spend this mana only to ${manaUse} ${flag(", and that spell can't be countered")}`((only, uncounterable) =>
    amend("add mana", (effect) => ({ ...effect, only, ...(uncounterable && { uncounterable }) })),
  ),
  map(manaRider, (rider) => amend("add mana", (effect) => (effect.rider ? undefined : { ...effect, rider }))),
  phrase`this mana can't be spent to pay generic mana costs`(() =>
    amend("add mana", (effect) => ({ ...effect, only: { spells: {}, abilities: {}, other: true, notGeneric: true } })),
  ),
  phrase`this mana can't be spent to cast [a|an] ${spellsPaidFor}`((spells) =>
    amend("add mana", (effect) => ({ ...effect, only: { spells: not(spells), abilities: {}, other: true } })),
  ),
  phrase`until ${table({ "end of turn": "end of turn", "end of combat": "end of combat" })} , (you|they) don't lose this mana as steps [and phases] end`(
    (keep) => amend("add mana", (effect) => ({ ...effect, keep })),
  ),
  phrase`if that spell is countered this way , ${countered} instead of [putting it] into (its owner's|that player's) graveyard`(
    (to) => amend("counter", (effect) => ({ ...effect, to })),
  ),
  phrase`if (that spell|a spell cast this way) would be put into (a|your|their) graveyard , exile it instead`(
    () => (effects: Effects) =>
      amend("cast", (effect) => ({ ...effect, exileAfter: "graveyard" }))(effects) ??
      amend("apply", (effect) => {
        const [change, other] = effect.changes;
        const isPermission = change?.change === "rule" && change.rule === "may play" && !other;
        return isPermission ? { ...effect, changes: [{ ...change, exileAfter: "graveyard" }] } : undefined;
      })(effects),
  ),
  // These abilities are part of what the token is, and a copy of it has them too (111.3).
  phrase`(it has|they have|they each have|the token has|that token has|those tokens have|the tokens have) ${use("keywords")}`(
    (abilities) =>
      amend("create", (effect) => {
        const { token: made } = effect;
        if (made.token !== "described") return undefined;
        return {
          ...effect,
          token: { ...made, face: { ...made.face, abilities: [...made.face.abilities, ...abilities] } },
        };
      }),
  ),
  phrase`(it|they|the token|the tokens|that token|those tokens|that creature|each of them) enter(s) ${arrival}`(
    (how) => (effects: Effects) => {
      const arrive = (effect: Effect & Arrival): Effect | undefined =>
        effect.counters && how.counters ? undefined : { ...effect, ...how };
      const moved = amend("move", (effect) => (effect.to === "battlefield" ? arrive(effect) : effect))(effects);
      return moved && !same(moved, effects) ? moved : amend("create", arrive)(effects);
    },
  ),
  phrase`x is ${use("amount")}`((amount, c) =>
    isSpell(c)
      ? (effects: Effects): Effects | undefined => {
          const defined = withX("effects", effects, { amount: "saved", name: c.name });
          return defined && [{ do: "note", amount, as: c.name }, ...defined];
        }
      : undefined,
  ),
  phrase`during that turn , ${use("statement")}`(({ affects: to, changes }) =>
    amend("extra turn", (effect) => ({
      ...effect,
      atStart: [...(effect.atStart ?? []), { do: "apply", to, changes, until: "end of turn" }],
    })),
  ),
  phrase`do this only once each turn`(() => (effects: Effects) => {
    const offer = effects.at(-1);
    return offer?.do === "may" ? [...effects.slice(0, -1), { ...offer, oncePerTurn: true } as const] : undefined;
  }),
);
